package org.fabriclore.archive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Copy.Position;
import org.fabriclore.mail.Mail;

/** A mail as {@code export} writes it, or a site's own ticket in that form. */
final class ExportLine {

    private static final int MOST_LISTS = 20;

    private ExportLine() {}

    static void read(JsonRecord line, FileEntry entry, Volume into) throws IOException {
        String id = idIn(line, "message_id");
        if (id.isEmpty() || !line.has("body")) {
            throw new IOException("a line needs \"message_id\" and \"body\"");
        }
        String parent = idIn(line, "parent_id");
        Mail mail = Mails.of(
                id,
                parent.isEmpty() ? List.of() : List.of(parent),
                line.line("subject"),
                authorOf(line.line("author")),
                line.date("date"),
                Limits.checked(new Content(line.text("body"), attachmentsOf(line))));
        // The thread is an absent ancestor of all its mails, which keeps those together that have no parent.
        String thread = line.line("thread_id");
        Position position = new Position("mail " + id, thread.isEmpty() ? List.of() : List.of("thread " + thread));
        String url = line.url("source_url");
        List<String> lists = line.lines("lists");
        if (lists.size() > MOST_LISTS) {
            throw new IOException("more than " + MOST_LISTS + " lists");
        }
        for (String list : lists.isEmpty() ? List.of("") : lists) {
            // It lacks the author's address and the older ancestors, so any other copy of the mail is better.
            String name = list.isEmpty() ? ListNames.ofSubject(mail.subject()) : ListNames.valid(list);
            into.addEditable(new Copy(mail, Fidelity.FRAGMENT, name, url, position, 0), null, entry.stored());
        }
    }

    private static String idIn(JsonRecord line, String field) throws IOException {
        return MessageIds.own("<" + line.line(field) + ">");
    }

    private static Author authorOf(String author) {
        return author.contains("@") ? Authors.parse(author) : Authors.of(author, "");
    }

    private static List<Attachment> attachmentsOf(JsonRecord line) throws IOException {
        List<Attachment> attachments = new ArrayList<>();
        for (JsonRecord file : line.objects("attachments", "attachment")) {
            String name = file.line("name");
            String text = file.node().hasNonNull("text") ? file.text("text") : null;
            attachments.add(new Attachment(name.isEmpty() ? "attachment" : name, file.url("url"), text));
        }
        return attachments;
    }
}
