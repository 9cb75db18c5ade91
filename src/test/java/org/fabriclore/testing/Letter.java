package org.fabriclore.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An invented mail, for building small archives. */
public record Letter(String id, List<String> references, String from, String subject, Instant date, String body) {
    private static final Instant START = Instant.parse("2009-03-02T09:00:00Z");

    public static Letter ask(String name, String subject, String body) {
        return new Letter(name + "@example.org", List.of(), "Ada Asker", subject, START, body);
    }

    /** An hour later, naming all its ancestors. */
    public Letter reply(String name, String from, String body) {
        return new Letter(
                name + "@example.org",
                Stream.concat(references.stream(), Stream.of(id)).toList(),
                from,
                subject.startsWith("Re: ") ? subject : "Re: " + subject,
                date.plusSeconds(3600),
                body);
    }

    public Letter by(String author) {
        return new Letter(id, references, author, subject, date, body);
    }

    public Letter on(String day) {
        return at(Instant.parse(day + "T09:00:00Z"));
    }

    public Letter at(Instant time) {
        return new Letter(id, references, from, subject, time, body);
    }

    /** As a list passes it on that drops the id. */
    public Letter withoutId(String footer) {
        return new Letter("", references, from, subject, date, body + footer);
    }

    public Letter citing(List<String> ids) {
        return new Letter(id, ids, from, subject, date, body);
    }

    public static Path mbox(Path file, List<Letter> letters) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, letters.stream().map(Letter::asMbox).collect(Collectors.joining()));
    }

    private String asMbox() {
        String address = from.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", ".") + "@example.org";
        return "From " + address + " Thu Jan  1 00:00:00 1970\n"
                + "From: " + from + " <" + address + ">\n"
                + "Date: " + DateTimeFormatter.RFC_1123_DATE_TIME.format(date.atOffset(ZoneOffset.UTC)) + "\n"
                + "Subject: " + subject + "\n"
                + (id.isEmpty() ? "" : "Message-ID: <" + id + ">\n")
                + (references.isEmpty() ? "" : "References: <" + String.join(">\n <", references) + ">\n")
                + "Content-Type: text/plain; charset=utf-8\n\n"
                + body.stripTrailing() + "\n\n";
    }
}
