package org.fabriclore.extract.facts;

/** Places where any name means something else: addresses, list tags, encoded data and a few kinds of log line. */
final class FalseMatchContexts {

    private static final int LONGEST_TOKEN = 200;
    private static final int BASE64_LINE = 60;
    private static final int LONGEST_LINE = 2000;

    private static final WindowedPattern ADDRESS_REST =
            new WindowedPattern("[\\w.-]{0,40}?(?:@[a-z]|\\.(?:org|com|net|edu|gov|io)\\b)"
                    + "|[-\\w]{0,20} at [\\w.-]{1,40}\\.(?:org|com|net|edu|gov)\\b");

    /** The host in a shell prompt whose at sign an archive has spelled out. */
    private static final WindowedPattern PROMPT_START = WindowedPattern.behind("\\[\\w{1,20}(?: at |_at_)[\\w-]{0,30}");

    private static final WindowedPattern LIST_NAME_REST = new WindowedPattern(
            "[- ](?:users?|devel|dev|discuss|announce|commit|general)(?:\\]|~(?:mailing|list|digest|<))|-(?:discuss|users)\\b");

    /** Lines that name what is merely loaded, related or emulated. */
    private static final WindowedPattern IDLE_LINE = new WindowedPattern(
            "\\s*+(?:[^\\n]{0,40}kernel: ?)?(?:<\\d> ?)?(?:\\[[^\\]\\n]{1,30}\\]){0,2}\\s*+"
                    + "(?:Modules linked in:|Hardware name:|ID_LIKE=|LOGO=|[|`][|` ]*-- |(?-i:depends|description|alias):\\h{2})");

    private static final WindowedPattern MAKER = WindowedPattern.behind(
            "\\b(?:mellanox|cisco|topspin|voltaire|(?:hca|card)s?(?:~(?:is|are|an?)){0,2})~[(\"]?");
    private static final WindowedPattern CARD =
            new WindowedPattern("\"?~(?:[SDQ]DR~)?(?:(?:IB~)?(?:card|hca|board|adapter)|\\(?(?-i:MH))");

    /** The name of a container's image, which is no link to a page about the product. */
    private static final WindowedPattern IMAGE = new WindowedPattern("\\W?(?:docker|library|oras)://");

    private FalseMatchContexts() {}

    /** Boards were named after animals, and so are hosts and clusters. */
    static boolean touchesCard(String text, int start, int end) {
        return MAKER.endsAt(text, start) || CARD.startsAt(text, end);
    }

    static boolean surround(String text, int start, int end) {
        return inOddToken(text, start, end)
                || ADDRESS_REST.startsAt(text, end)
                || PROMPT_START.endsAt(text, start)
                || LIST_NAME_REST.startsAt(text, end)
                || IDLE_LINE.startsAt(text, lineStart(text, start));
    }

    /** Part of a longer identifier, such as ompi_info or mlx5_cmd_exec. */
    static boolean inIdentifier(String text, int start, int end) {
        return (Chars.at(text, start - 1) == '_' && Chars.wordAt(text, start - 2))
                || (Chars.at(text, end) == '_' && Chars.wordAt(text, end + 1));
    }

    /** In a link, in the host of an address or shell prompt, or in base64. */
    private static boolean inOddToken(String text, int start, int end) {
        int from = start;
        while (from > 0 && start - from < LONGEST_TOKEN && text.charAt(from - 1) > ' ') {
            from--;
        }
        String before = text.substring(from, start);
        int host = before.lastIndexOf('@');
        if ((before.contains("://") && !IMAGE.startsAt(text, from))
                || before.contains("www.")
                || (host >= 0 && before.indexOf('/', host) < 0)) {
            return true;
        }
        return encodedRun(text, start - 1, -1) + (end - start) + encodedRun(text, end, 1) >= BASE64_LINE;
    }

    private static int encodedRun(String text, int from, int step) {
        int length = 0;
        for (int at = from; length < BASE64_LINE; at += step, length++) {
            if (!Chars.wordAt(text, at) && Chars.at(text, at) != '+' && Chars.at(text, at) != '/') {
                break;
            }
        }
        return length;
    }

    private static int lineStart(String text, int from) {
        int at = from;
        while (at > 0 && from - at < LONGEST_LINE && text.charAt(at - 1) != '\n') {
            at--;
        }
        return at;
    }
}
