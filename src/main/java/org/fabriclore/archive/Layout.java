package org.fabriclore.archive;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the names of an archive's files say about how they belong together. */
public final class Layout {

    private static final Pattern VOLUME_TEXT = Pattern.compile("(?is)((?:.*/)?"
            + "(?:\\d{4}(?:-\\p{L}+|q[1-4])?|\\d{8}|Week-of-Mon-\\d{8}))\\.(?:txt|mbox)(?:\\.(?:gz|bz2|xz)){0,3}");
    private static final Pattern VOLUME_PAGE =
            Pattern.compile("(?is)(?:(.*)/)?(?:\\d{6}|thread|date|subject|author|index)\\.html?(?:\\.gz)?");
    private static final Pattern ATTACHMENT =
            Pattern.compile("(?:^|/)(?:attachments/\\d{8}/\\p{XDigit}{8}|att-\\d{4,})/[^/]+$");

    private Layout() {}

    /** Whether a pipermail volume's text would have this name. */
    public static boolean isVolumeText(String name) {
        return VOLUME_TEXT.matcher(name).matches();
    }

    /** Whether an archiver cut this file out of a mail. It may well look like one. */
    public static boolean isAttachment(String name) {
        return ATTACHMENT.matcher(name).find();
    }

    /** The folder of the pipermail volume that a file of this name would be part of. */
    static Optional<String> volumeOf(String name) {
        return Stream.of(VOLUME_TEXT.matcher(name), VOLUME_PAGE.matcher(name))
                .filter(Matcher::matches)
                .findFirst()
                .map(found -> Objects.requireNonNullElse(found.group(1), ""));
    }

    /** The folder part of a name, with its slash. */
    static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    static String lastPartOf(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
