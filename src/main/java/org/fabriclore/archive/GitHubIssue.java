package org.fabriclore.archive;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Mail;
import org.jspecify.annotations.Nullable;

/** An issue as {@code gh issue list --json} writes it. It becomes a mail, and each comment a reply to that. */
final class GitHubIssue {

    private static final List<String> NEEDED = List.of("url", "title", "body", "createdAt");
    private static final Pattern URL =
            Pattern.compile("https?://([\\w.:-]+)/([\\w.-]+/[\\w.-]+)/((?:issues|pull)/\\d+)(?:#issuecomment-(\\d+))?");
    private static final int COMMENTS_THAT_GH_LISTS = 100;

    private final JsonRecord issue;
    private final FileEntry entry;
    private final Volume into;
    private final @Nullable Instant edited;

    private GitHubIssue(JsonRecord issue, FileEntry entry, Volume into) throws IOException {
        this.issue = issue;
        this.entry = entry;
        this.into = into;
        this.edited = issue.date("updatedAt");
    }

    static boolean is(JsonRecord record) {
        return !record.has("message_id")
                && Stream.of("url", "title", "number", "createdAt", "comments").anyMatch(record::has);
    }

    static void read(JsonRecord issue, FileEntry entry, Volume into) throws IOException {
        List<String> missing =
                NEEDED.stream().filter(field -> !issue.has(field)).toList();
        if (!missing.isEmpty()) {
            throw new IOException(
                    "an issue needs " + String.join(",", missing) + " among the fields after gh's --json");
        }
        new GitHubIssue(issue, entry, into).addAll();
    }

    private void addAll() throws IOException {
        String title = issue.line("title");
        List<JsonRecord> comments = issue.objects("comments", "comment");
        String id = add(issue, title, List.of());
        for (JsonRecord comment : comments) {
            try {
                add(comment, "Re: " + title, List.of(id));
            } catch (IOException e) {
                comment.report(UnitReader.reason(e));
            }
        }
        if (comments.size() == COMMENTS_THAT_GH_LISTS) {
            issue.report("any comments after the first 100; `gh issue view " + issue.line("url") + "` gives them all");
        }
    }

    /** Returns the post's id. It comes from the address, which an edit does not change. */
    private String add(JsonRecord post, String subject, List<String> references) throws IOException {
        Matcher url = URL.matcher(post.line("url"));
        if (!url.matches()) {
            throw new IOException("\"url\" is not the address of an issue or a comment");
        }
        String path = url.group(2) + "/" + url.group(3) + (url.group(4) == null ? "" : "/" + url.group(4));
        String id = MessageIds.own((path + "@" + url.group(1)).toLowerCase(Locale.ROOT));
        Content content = Limits.checked(new Content(post.text("body")));
        Mail mail = Mails.of(id, references, subject, authorOf(post), post.date("createdAt"), content);
        into.addEditable(
                new Copy(mail, Fidelity.RAW, ListNames.valid(url.group(2)), url.group()), edited, entry.stored());
        return id;
    }

    /** A comment has only the login, so that is the name everywhere. A bot's has a prefix, in an issue only. */
    private static Author authorOf(JsonRecord post) throws IOException {
        return Authors.of(post.object("author").line("login").replaceFirst("^app/", ""), "");
    }
}
