package org.fabriclore.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The mails of a folder as bytes, for laying them out in other ways. */
record RawMails(List<String> mails) {
    private static final String SEPARATOR = "From benchmark Thu Jan  1 00:00:00 1970\n";
    private static final Pattern FROM_LINE = Pattern.compile("(?m)^From \\S+ +\\w{3} \\w{3} .*\\d{4}\\r?\\n");
    private static final Pattern ID_HEADER =
            Pattern.compile("(?im)^(?:message-id|in-reply-to|references):.*+(?:\\n[ \\t].*+)*+");
    /** A month of a busy list. */
    private static final int MONTH = 1000;

    private static final int MAILS_A_FILE = 10_000;

    static RawMails in(Path folder) throws IOException {
        List<String> mails = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                FROM_LINE
                        .splitAsStream(Files.readString(file, ISO_8859_1))
                        .filter(mail -> !mail.isEmpty())
                        .forEach(mails::add);
            }
        }
        return new RawMails(mails);
    }

    int count() {
        return mails.size();
    }

    Path asMaildir(Path maildir) throws IOException {
        Path current = Files.createDirectories(maildir.resolve("cur"));
        for (int i = 0; i < mails.size(); i++) {
            Files.writeString(current.resolve(Integer.toString(i)), mails.get(i), ISO_8859_1);
        }
        return maildir;
    }

    Path lastMonthAnew(Path folder, String name) throws IOException {
        return writeAnew(mails.subList(Math.max(0, count() - MONTH), count()), name, folder.resolve(name + ".mbox"));
    }

    Path copies(int times, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (int copy = 0; copy < times; copy++) {
            for (int from = 0; from < count(); from += MAILS_A_FILE) {
                List<String> part = mails.subList(from, Math.min(count(), from + MAILS_A_FILE));
                writeAnew(part, "copy" + copy, folder.resolve(copy + "-" + from + ".mbox"));
            }
        }
        return folder;
    }

    /** Every id gets the prefix, so that the mails are new and still form their threads. */
    private static Path writeAnew(List<String> mails, String prefix, Path mbox) throws IOException {
        try (Writer out = Files.newBufferedWriter(mbox, ISO_8859_1)) {
            for (String mail : mails) {
                int body = Math.max(0, mail.indexOf("\n\n"));
                out.append(SEPARATOR)
                        .append(ID_HEADER
                                .matcher(mail.substring(0, body))
                                .replaceAll(header ->
                                        Matcher.quoteReplacement(header.group().replace("<", "<" + prefix + "."))))
                        .append(mail, body, mail.length())
                        .append(mail.endsWith("\n\n") ? "" : "\n\n");
            }
        }
        return mbox;
    }
}
