package org.fabriclore.extract.errors;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes out of a message what varies between machines, and keeps what names the failure. */
final class Masks {

    private static final int LONGEST = 400;
    private static final int LONGEST_SIGNATURE = 140;
    private static final Pattern PREFIX = Pattern.compile(
            "^(?:[ *#:?\"'-]+|\\[\\[[\\d,]+\\],\\d+\\]|\\[[^ \\]]*+ *[\\w:]*\\]|\\[ID [^\\]]+\\]|<\\w+>|\\d+: "
                    + "|[\\w.-]+:\\d+:\\d+ (?=\\[)|[\\w./-]+\\.(?:c|cc|cpp|h):\\d+:? |[\\w.-]+\\.\\d{2,}(?=[a-zA-Z]{3})|\\(NULL \\w+ ?\\*?\\)){1,12}+");

    /** Archives that know only ASCII put question marks for curly quotes. */
    private static final Pattern LOST_QUOTES = Pattern.compile("(?<!\\S)\\?([\\w.]++)\\?");

    private static final Pattern POSITION = Pattern.compile(
            "(?<=^error:) [\\w./-]+(?::\\d+)?:(?= patch)|\\(pid:? \\d+\\):?|(?<=: )\\[\\d+\\] |\\d+:\\d+:\\([\\w.]+:\\d+:(?=\\w+\\(\\)\\))|(?<=\\(\\))\\)|\\[\\d+\\](?=:)|(?<=^sh:) \\d+:|(?<=[a-z)]):\\d+(?=:)|\\(\\d+\\)(?=[:.]{2}| [a-zA-Z]{2})|\\+0x\\p{XDigit}+(?:/0x\\p{XDigit}+)?| \\((?:see|orig) line \\d+\\)|,? (?:at |on )?line \\d+");
    private static final Pattern PRIVATE = Pattern.compile(
            "\\b[a-z]{3,5}://\\S+|(?<![\\w.+-])[\\w.+-]++@[\\w.-]+|\\b[in]qn\\.\\S+"
                    + "|(?<![\\w.-])(?:[\\w-]++\\.){1,8}(?:com|org|net|edu|gov|mil|local|localdomain|lan|corp|cluster|internal|(?!so|ko|py|sh|cc|cu|pl|gz|la|in|of|to|is|as|do|id|fn)[a-z]{2})\\b(?![.(]\\w)"
                    + "|\\b[A-Z]:[\\\\/]\\S+|\\b(?:sd|vd)[a-z]{1,2}\\d*\\b|(?<![\\w:])\\p{XDigit}{0,4}(?::\\p{XDigit}{0,4}){2,}+(?:\\.\\d+)*(?!\\w)|\\b[a-f]{8,}\\b|\\(_+ptrval_+\\)");
    private static final Pattern NAMED = Pattern.compile(
            "(?i)(\\b(?:host(?:name)?|node|user(?:name)?|peer|server|machine|account|connect(?:ion|ing)? (?:to|from|with)|reach|resolve|lookup of|denied for|password for)[ =:]+['\"‘`<(]?)"
                    + "(?!(?:lifeline|HNP|is|was|has|not|to|in|on|for|the|a|of|and|or|error|name|host(?:name)?|node|user|server|remote|port|queue|socket|addr\\w*|route|memory|key|reset|session|fail\\w*|lost|closed|refused|with|cannot|unable|connection|timed)\\b)[a-z][\\w.-]*");
    private static final Pattern PATH = Pattern.compile(
            "(?<![\\w/])(?:~|\\.{1,2})?(?:/(?:\\.{0,2}/)?[\\w.+@:~-]*[\\w+~-]){1,40}+/?|(?<![\\w/.-])(?:[\\w.-]++/){2,40}+[\\w.-]*");
    private static final Pattern SHARED_FILE = Pattern.compile("[\\w+-]+\\.(?:so|ko|h|a)\\b");
    private static final Pattern WORD_WITH_DIGIT = Pattern.compile("(?<![\\w-])(?=[\\w-]*?\\d)[\\w-]++");
    private static final Pattern NAMES_A_CODE = Pattern.compile(
            "(?i)(?:\\b|_)(?:status|error|err|errno|ret|rc|rv|code|syndrome|synd|type|event|signal|reason|result|returned|failed|failure|sct|sc|cmd|command)[ =:(\\[]{1,4}$");
    private static final Pattern CODE = Pattern.compile("-?\\d{1,5}|0x\\p{XDigit}{1,8}");
    private static final Pattern BARE_HEX = Pattern.compile("\\p{XDigit}{3,8}");
    private static final Pattern PRODUCT = Pattern.compile(
            "(?i)mlx[45]e?|hfi1|cxgb[34]i?|hns3|i40(?:e|iw)|ext[234](?:-fs)?|raid\\d+|ipv[46]|psm[23]|x86|i386|e1000e?|[us](?:8|16|32|64)|md5|sha\\d+|crc32c?");
    private static final Pattern MASKS_IN_A_ROW = Pattern.compile("\\*(?:[ ,.:/#=x<>%-]{0,3}\\*){1,60}+");
    private static final Pattern MASKED_TAG = Pattern.compile(
            "^\\*(?:\\.[\\w-]+)? ?:? | \\*(?:\\.[\\w-]+)?(?=: )|(?<=^sd|^scsi) \\*(?=:? )|(?<=Error): \\*(?=: )|(?<=^infiniband) \\S+(?=: )");
    private static final Pattern SPACES = Pattern.compile(" {2,}");
    private static final Pattern LOOSE_END = Pattern.compile("[ .,:;!=(-]{1,20}$");

    /**
     * A level that is said twice, a call's arguments, a peer, a link layer, a place in the source, the version in the
     * name of a call or a file, a closing remark with numbers, and settings that are no codes.
     */
    private static final Pattern PARTICULARS = Pattern.compile("^(?i:error|fatal|warning) ?: |\\e\\[[\\d;]*m| *│$"
            + "|(?<=\\w)\\((?:[^()]|\\([^()]*+\\)){0,300}+\\)(?= (?:failed|for|on|returned)\\b)|(?<=\\w)\\([^()=]*+=[^()]*+\\)"
            + "|(?: (?:from|to|with))?(?: ?peer)? ?(?<![\\w.:%*-])[\\w.:%*-]++<\\d++>|(?<=\\d)/(?:IB|RoCE)\\b"
            + "|(?<![\\w./+-])(?:[\\w.+-]*+/)*+[\\w-]++\\.(?:c|cc|cpp|h)[: ]\\d++(?:[: ]\\w*_\\w*+)?[:, ]*+"
            + "|_v\\d(?=\\()|(?<=[a-z])\\d++x?(?=[a-z_]*+\\.c$)|(?<! status) \\((?=[^()]*\\d)(?=[^()]* [a-z]++ )[^()]*+\\)$"
            + "|,? (?!(?i:\\w*(?:status|err|ret|code|syndrome)\\w*|rc)=)\\w++=[^ ,]++");

    private static final Pattern NEXT_SENTENCE = Pattern.compile("(?<=[a-z\\d)'])[.!] ++(?=[A-Z][a-z])|[,;] please\\b");
    private static final Pattern ANY_CODE =
            Pattern.compile("(?i)(?:err|status|code|synd|\\brc)\\w*[ :=]++\\D{0,30}\\d");
    private static final Pattern PEER =
            Pattern.compile("(?<=(?:from|to|on) \")[\\w.-]++(?=\")|(?<=(?:from|to|on) )[a-z][\\w.-]*+(?=:\\d|<\\d)");

    /** PMIx has printed both NOT-FOUND and NOT_FOUND. */
    private static final Pattern HYPHEN_IN_CONSTANT = Pattern.compile("(?<=[A-Z]{2})-(?=[A-Z]{2})");

    private Masks() {}

    /** The signature of a message whose format is known, and so where it begins: what failed and how, without advice. */
    static String gist(String message) {
        String text = message.substring(0, Math.min(message.length(), LONGEST));
        text = PARTICULARS.matcher(PEER.matcher(text).replaceAll("*")).replaceAll("");
        text = HYPHEN_IN_CONSTANT.matcher(text).replaceAll("_");
        int errno = Errno.endOfText(text);
        Matcher next = NEXT_SENTENCE.matcher(text);
        int end = errno >= 0 ? errno : next.find() ? next.start() : text.length();
        return signature(ANY_CODE.matcher(text).find(end) ? text : text.substring(0, end));
    }

    static String signature(String message) {
        String text = withoutPrefix(message.substring(0, Math.min(message.length(), LONGEST)));
        text = text.replace('‘', '\'').replace('’', '\'').replace('`', '\'');
        text = LOST_QUOTES.matcher(text).replaceAll("'$1'");
        Errno.Split split = Errno.split(SPACES.matcher(text).replaceAll(" "));
        text = POSITION.matcher(split.rest()).replaceAll("");
        text = PRIVATE.matcher(text).replaceAll("*");
        text = PATH.matcher(text).replaceAll(Masks::path);
        text = NAMED.matcher(text).replaceAll("$1*");
        String named = text;
        text = WORD_WITH_DIGIT.matcher(named).replaceAll(word -> word(named, word));
        text = MASKS_IN_A_ROW.matcher(text).replaceAll("*");
        text = MASKED_TAG.matcher(text).replaceAll("");
        text = LOOSE_END
                .matcher(SPACES.matcher(text).replaceAll(" "))
                .replaceFirst("")
                .strip();
        return withErrno(shortened(text), split.name());
    }

    private static String shortened(String text) {
        if (text.length() <= LONGEST_SIGNATURE) {
            return text;
        }
        int space = text.lastIndexOf(' ', LONGEST_SIGNATURE);
        return text.substring(0, space > LONGEST_SIGNATURE / 2 ? space : LONGEST_SIGNATURE);
    }

    static String withErrno(String text, @Nullable String errno) {
        return errno == null ? text : text + " (" + errno + ")";
    }

    /** The message without the host, process and source line that loggers put first. */
    static String withoutPrefix(String message) {
        Matcher prefix = PREFIX.matcher(message);
        return prefix.lookingAt() ? message.substring(prefix.end()) : message;
    }

    /** A library or a program is the same on every machine; the folders above it, and other files, are not. */
    private static String path(MatchResult path) {
        String whole = path.group();
        String file = whole.substring(whole.lastIndexOf('/') + 1);
        if (whole.startsWith("/dev/") || whole.startsWith("/etc/")) {
            return Matcher.quoteReplacement(whole.startsWith("/dev/shm") ? "/dev/shm" : whole);
        }
        return SHARED_FILE.matcher(file).lookingAt() || whole.endsWith("bin/" + file)
                ? Matcher.quoteReplacement(file)
                : "*";
    }

    private static String word(String text, MatchResult match) {
        String word = match.group();
        if (text.startsWith("syndrome ", match.start() - "syndrome ".length())
                && BARE_HEX.matcher(word).matches()) {
            return "0x" + word.toLowerCase(Locale.ROOT);
        }
        if (CODE.matcher(word).matches()) {
            String before = text.substring(Math.max(0, match.start() - 16), match.start());
            boolean alone = match.end() + 1 >= text.length()
                    || ".:".indexOf(text.charAt(match.end())) < 0
                    || text.charAt(match.end() + 1) == ' ';
            return alone && NAMES_A_CODE.matcher(before).find() ? word.toLowerCase(Locale.ROOT) : "*";
        }
        boolean identifier = word.indexOf('_') >= 0 && word.indexOf('-') < 0 && !Character.isDigit(word.charAt(0));
        if (identifier) {
            return Character.isDigit(word.charAt(word.length() - 1))
                            && (!word.startsWith("__") || word.startsWith("__compiletime"))
                            && !PRODUCT.matcher(word.substring(word.lastIndexOf('_') + 1))
                                    .matches()
                    ? "*"
                    : word;
        }
        return PRODUCT.matcher(word).matches() ? word : "*";
    }
}
