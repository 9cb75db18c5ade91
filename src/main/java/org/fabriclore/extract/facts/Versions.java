package org.fabriclore.extract.facts;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads the version, or list of versions, that follows a product's name. */
final class Versions {

    record Version(String text, int start, int end) {

        int major() {
            int end = 0;
            while (Chars.digitAt(text, end)) {
                end++;
            }
            return Integer.parseInt(text, 0, end, 10);
        }

        boolean dotted() {
            return text.indexOf('.') > 0;
        }
    }

    private static final String WRAP = "\\h{0,40}+(?:\\r?\\n\\h{0,40}+)?";

    /** What stands between a name and its version: "-", " v", ": ", " is at version ", " releases (". */
    private static final WindowedPattern LEAD = new WindowedPattern(
            "(?:\\((?:R|TM)\\)| \\((?-i:[A-Z_]{4,9})\\))?(?:[-_ ]?(?:GNU/|for )?Linux\\b)?(?:" + WRAP
                    + "(?:[-_/@](?=[\\w=])|[:=\uff1a(\"'`*]|(?<=@)=|(?<= )-(?= \\w)|-(?= \\d+\\.\\d+\\.\\d)|(?<=[ *])\\|(?= +[v`\\d])|,(?= version)|(?:ver[sion]{3,5}|vers?\\.?|releases?|rel\\.?|rev\\.?|is|are|was|at"
                    + "|now|from|to|running|used|installed|library|stack|distribution|software|series|drivers?|packages?|server|client|workstation|LTS)"
                    + "(?![a-z]))){0,6}+" + WRAP + "(?:v\\.? ?)?(?=\\d)");

    /** A number without a dot is a version only straight after the name or after a word that says so. */
    private static final WindowedPattern CLOSE_LEAD =
            new WindowedPattern("[-_/: ]{0,2}v?|.*(?:version|release|linux|server|library)[:=\" ]{0,3}");

    private static final WindowedPattern JOINT = new WindowedPattern("(?:\\h?[,/&]|,?" + WRAP
            + "(?:and|or|vs\\.?|versus|to|through|->|as well as)(?: (?:also|then|now|even))?(?![a-z]))" + WRAP
            + "v?(?=\\d)");

    private static final WindowedPattern AHEAD_OF_NAME = WindowedPattern.behind(
            "\\b(?:the|version|release)~v?(\\d+\\.\\d[\\w.-]*+)" + "~(?:(?:(?:version|release|series|branch)~)?of~)?");

    private static final WindowedPattern NEXT_UPDATE =
            new WindowedPattern("(?:[,/]|,?~(?:and|or|&))~((?:sp|up?)([1-9]))\\b");

    private static final WindowedPattern QUANTITY = new WindowedPattern(
            "\\h?(?:%(?![a-z]{2})|-?(?:[kmgt]i?(?:b|bit|bps|be|hz|t|flops)|[mun]?s|[mun]?secs?|x(?!86|64)"
                    + "|g|bits?|bytes?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|times)(?![a-z_]))");

    /** Only a whole number can count these, and after a distro's name it does not: "our CentOS 7 nodes". */
    private static final WindowedPattern COUNT =
            new WindowedPattern("[ -]?(?:nodes?|cores?|cpus?|ports?|procs?|process(?:es|ors)|ranks|threads"
                    + "|tasks|jobs|of|more|other|different)\\b");

    private static final WindowedPattern COUNTED = new WindowedPattern(" [a-z]{2,20}s\\b");

    private static final WindowedPattern FOR_ANOTHER = new WindowedPattern("~(?:for|kernels?)\\b");

    /** The rest of a longer number, a time or date, or the release that a compiler's banner puts after a distro. */
    private static final WindowedPattern UNFINISHED = new WindowedPattern("[.:]?\\d");

    private static final WindowedPattern PACKAGE_RELEASE = new WindowedPattern("\\d+\\.\\d+(?:\\.\\d+)?-\\d");

    private static final int LONGEST_LIST = 12;
    private static final Map<Numbering, WindowedPattern> SHAPES = new EnumMap<>(Numbering.class);

    static {
        for (Numbering numbering : Numbering.values()) {
            SHAPES.put(numbering, new WindowedPattern(numbering.shape()));
        }
    }

    private Versions() {}

    /** The versions that follow a name in the usual way; none if no version does. */
    static List<Version> after(Entry entry, String text, int nameEnd) {
        Matcher lead = LEAD.at(text, nameEnd);
        Version first = lead == null ? null : at(entry, text, lead.end());
        if (lead == null
                || first == null
                || !(first.dotted() || isServicePack(first) || CLOSE_LEAD.matches(lead.group()))) {
            return List.of();
        }
        return listFrom(first, entry, text);
    }

    /** "11.2" is written "11 SP2", and is as sure a version as one with a dot. */
    private static boolean isServicePack(Version version) {
        return version.text().contains(" SP");
    }

    /** The versions that follow a name after what the entry's own {@code before-version} describes. */
    static List<Version> afterOwnLead(Entry entry, String text, int nameEnd) {
        WindowedPattern own = entry.cue(Key.BEFORE_VERSION);
        Matcher lead = own == null ? null : own.at(text, nameEnd);
        Version first = lead == null ? null : at(entry, text, lead.end());
        return first == null ? List.of() : listFrom(first, entry, text);
    }

    /** "Version 1.2.8 of Open MPI", "the 1.3.1 OFED release": the span runs on to the end of the name. */
    static List<Version> before(Entry entry, String text, int nameStart, int nameEnd) {
        Matcher lead = AHEAD_OF_NAME.window(text, nameStart - 40, nameStart);
        Version version = !entry.kind().nameless() && lead.find() ? at(entry, text, lead.start(1)) : null;
        return version == null ? List.of() : List.of(new Version(version.text(), version.start(), nameEnd));
    }

    static @Nullable Version at(Entry entry, String text, int start) {
        Numbering numbering = entry.numbering();
        WindowedPattern shape = SHAPES.get(numbering);
        Matcher read = shape == null ? null : shape.at(text, start);
        if (read == null || UNFINISHED.startsAt(text, read.end()) || QUANTITY.startsAt(text, read.end())) {
            return null;
        }
        if (entry.kind() == FactKind.DISTRO && isPackageVersion(text, start)) {
            return null;
        }
        Version version = new Version(numbering.write(read), start, read.end());
        boolean counts = entry.kind() != FactKind.DISTRO && COUNT.startsAt(text, read.end());
        boolean otherNumber = !version.dotted() && (counts || Chars.letterAt(text, read.end()));
        return !otherNumber && entry.accepts(version.text()) ? version : null;
    }

    /** Whether the whole number that ends here counts or measures something. */
    static boolean isQuantity(String text, int numberEnd) {
        return QUANTITY.startsAt(text, numberEnd) || COUNT.startsAt(text, numberEnd);
    }

    /** As in gcc's "(Red Hat 4.8.5-44)" and in a kernel release after a distro's name. */
    static boolean isPackageVersion(String text, int start) {
        return PACKAGE_RELEASE.startsAt(text, start);
    }

    static List<Version> listFrom(Version first, Entry entry, String text) {
        List<Version> versions = new ArrayList<>(List.of(first));
        Version last = first;
        while (versions.size() < LONGEST_LIST) {
            int end = text.startsWith(".x", last.end()) ? last.end() + 2 : last.end();
            Matcher joint = JOINT.at(text, end);
            Version next = joint == null ? nextUpdate(last, entry, text) : at(entry, text, joint.end());
            if (next == null || (joint != null && !belongsWith(last, next, entry, text))) {
                break;
            }
            versions.add(next);
            last = next;
        }
        return versions;
    }

    /** The rest of "SLES 10 SP1 and SP2" or "RHEL4 U4/U5". */
    private static @Nullable Version nextUpdate(Version last, Entry entry, String text) {
        boolean packs = entry.numbering() == Numbering.SERVICE_PACK;
        Matcher update = packs || entry.numbering() == Numbering.UPDATE ? NEXT_UPDATE.at(text, last.end()) : null;
        if (update == null) {
            return null;
        }
        return new Version(last.major() + (packs ? " SP" : ".") + update.group(2), update.start(1), update.end());
    }

    /** In "CentOS 7.6, 4.14.0" and "SLES 11, 12 blades" the second number is not the product's. */
    private static boolean belongsWith(Version last, Version next, Entry entry, String text) {
        if (next.dotted() != last.dotted()
                || (!next.dotted() && !isServicePack(next) && COUNTED.startsAt(text, next.end()))) {
            return false;
        }
        if (entry.kind() == FactKind.DISTRO) {
            boolean shortened = next.end() - next.start() > next.text().length() + 1;
            return !shortened && !FOR_ANOTHER.startsAt(text, next.end()) && Math.abs(next.major() - last.major()) <= 6;
        }
        return Math.abs(next.major() - last.major()) <= 3
                && (entry.kind() == FactKind.KERNEL || !text.startsWith("2.6.", next.start()));
    }
}
