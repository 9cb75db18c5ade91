package org.fabriclore.web.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.mail.Subject;
import org.fabriclore.search.thread.MailView;

/**
 * Who replied to whom. It indents only where the talk branches, so a long exchange stays one column.
 *
 * @param leftOut rows far from the mail in view, in a very long thread
 */
public record ReplyTree(List<Row> rows, int leftOut) {

    private static final int MOST_ROWS = 500;
    private static final int DEEPEST = 6;
    private static final Pattern SERIES_TAG = Pattern.compile("^\\[[^]]*?(\\d+/\\d+)[^]]*]");

    /**
     * One mail.
     *
     * @param branches whether it is one of several replies to its parent
     * @param subject empty where it is its parent's
     */
    public record Row(MailView mail, int indent, boolean branches, String subject) {

        /** Of a patch's tag only its number is kept, or all rows of a series would start alike. */
        public String label() {
            return subject.isEmpty()
                    ? Words.author(mail.author())
                    : SERIES_TAG.matcher(subject).replaceFirst("$1");
        }
    }

    static ReplyTree of(List<MailView> mails, MailView inView) {
        Map<String, List<MailView>> replies =
                mails.stream().collect(Collectors.groupingBy(mail -> Objects.requireNonNullElse(mail.parentId(), "")));
        List<Row> rows = new ArrayList<>();
        Deque<Row> pending = new ArrayDeque<>();
        push(replies.getOrDefault("", List.of()), 0, mails.get(0), pending);
        while (!pending.isEmpty()) {
            Row row = pending.pop();
            rows.add(row);
            push(replies.getOrDefault(row.mail().messageId(), List.of()), row.indent(), row.mail(), pending);
        }
        int position = IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).mail().messageId().equals(inView.messageId()))
                .findFirst()
                .orElse(0);
        int first = Math.max(0, Math.min(position - MOST_ROWS / 2, rows.size() - MOST_ROWS));
        List<Row> shown = rows.subList(first, Math.min(rows.size(), first + MOST_ROWS));
        return new ReplyTree(shown, rows.size() - shown.size());
    }

    private static void push(List<MailView> replies, int indent, MailView parent, Deque<Row> pending) {
        boolean branches = replies.size() > 1;
        for (int i = replies.size() - 1; i >= 0; i--) {
            MailView reply = replies.get(i);
            pending.push(new Row(
                    reply, Math.min(DEEPEST, branches ? indent + 1 : indent), branches, newSubject(reply, parent)));
        }
    }

    /** The reply's title, or nothing where it only repeats the other mail's. */
    static String newSubject(MailView reply, MailView other) {
        if (reply.subject().equals(other.subject())) {
            return "";
        }
        Subject subject = Subject.parse(reply.subject());
        return subject.topic().equals(Subject.parse(other.subject()).topic()) ? "" : subject.title(reply.lists());
    }
}
