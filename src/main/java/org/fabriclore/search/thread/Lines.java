package org.fabriclore.search.thread;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.search.query.BadRequest;

/** A range of a mail's lines, from 1, both ends included. */
public record Lines(int first, int last) {
    private static final Pattern RANGE = Pattern.compile("([1-9]\\d{0,7})(?:-([1-9]\\d{0,7}))?");

    private static final Pattern IN_ADDRESS = Pattern.compile("[?&]lines=(" + RANGE.pattern() + ")(?![\\w,-])");

    /** The lines that a permalink picks. */
    public static Optional<Lines> inAddress(String address) {
        return IN_ADDRESS.matcher(address).results().findFirst().map(picked -> parse(picked.group(1)));
    }

    /** Reads {@code 7} or {@code 3-7}. */
    public static Lines parse(String typed) {
        Matcher range = RANGE.matcher(typed.strip());
        if (!range.matches()) {
            throw new BadRequest("lines must be a line number or a range, such as 7 or 3-7.");
        }
        int one = Integer.parseInt(range.group(1));
        int other = range.group(2) == null ? one : Integer.parseInt(range.group(2));
        return new Lines(Math.min(one, other), Math.max(one, other));
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return first + (last > first ? "-" + last : "");
    }

    public String of(String body) {
        return body.lines().skip(first - 1L).limit(last - first + 1L).collect(Collectors.joining("\n"));
    }
}
