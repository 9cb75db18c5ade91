package org.fabriclore.extract.patches;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.mail.Digests;
import org.fabriclore.mail.MailLink;
import org.fabriclore.mail.Subject;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/** Reads one mail that posts a patch. */
final class PatchReader {

    private static final int MOST_CHANGES = 12;
    private static final int MOST_CITED = 40;

    /** Shorter lines, such as {@code return 0;}, are changed by many patches. */
    private static final int SHORTEST_CHANGE = 12;

    private static final Pattern END_OF_MESSAGE = Pattern.compile("(?m)^(?:---[ \\t]*$|--- \\S|diff -|Index: |@@ -)");
    private static final Pattern TRAILER = Pattern.compile("(?m)^([A-Za-z][\\w-]{1,30}): ++(.*)");
    private static final Pattern FIXED_COMMIT = Pattern.compile("(?:commit )?([0-9a-f]{12})");

    private PatchReader() {}

    /** Whether the mail submits a patch, rather than shows or discusses one. */
    static boolean submits(ReadMail mail) {
        String subject = mail.post().subject();
        return !Subject.parse(subject).reply()
                && mail.text().contains("\n@@ -")
                && (PatchTag.of(subject).namesPatch() || mail.text().contains("\nSigned-off-by: "));
    }

    static Patch read(ReadMail mail) {
        String title = Subject.parse(mail.post().subject()).topic();
        PatchTag tag = PatchTag.of(mail.post().subject());
        Matcher end = END_OF_MESSAGE.matcher(mail.text());
        String message = mail.text().substring(0, end.find() ? end.start() : 0);

        Set<Clue> cites = new LinkedHashSet<>();
        List<String> reporters = new ArrayList<>();
        boolean mends = PatchPhrase.MENDING_TITLE.in(PatchPhrase.flat(title));
        for (Matcher trailer = TRAILER.matcher(message); trailer.find(); ) {
            String name = trailer.group(1).toLowerCase(Locale.ROOT);
            String value = PatchPhrase.flat(trailer.group(2));
            Matcher commit = FIXED_COMMIT.matcher(value);
            if (name.equals("fixes") && commit.lookingAt()) {
                cites.add(new Clue(Clue.Kind.COMMIT, commit.group(1)));
            } else if (name.startsWith("reported")) {
                reporters.add(value.replaceFirst("<.*", "").replace("\"", "").strip());
            }
            PatchPhrase.BUG_ID.values(value).forEach(id -> cites.add(new Clue(Clue.Kind.BUG, id)));
            mends |= name.equals("fixes")
                    || name.equals("closes")
                    || name.startsWith("reported")
                    || (name.equals("cc") && value.contains("stable@"));
        }
        MailLink.allIn(message).forEach(link -> cites.add(Clue.of(link)));
        Clue.ofTraces(mail.failures()).forEach(cites::add);
        List<String> errors = mail.failures().stream()
                .filter(error -> !error.fallout())
                .map(Failure::id)
                .distinct()
                .toList();

        List<Clue> names = new ArrayList<>(mail.names().stream().map(Clue::of).toList());
        names.add(Clue.ofTitle(title));
        List<String> changed = changedLines(mail.text(), message.length());
        names.add(new Clue(Clue.Kind.DIFF, Digests.hex(String.join("\n", changed), 16)));

        List<Segment> paragraphs = mail.paragraphs(EnumSet.of(Zone.PROSE, Zone.LOG), message.length());
        Applied upstream = upstreamCommit(mail, paragraphs);
        return new Patch(
                PatchSummary.of(mail, title, message.length()),
                title,
                tag.text(),
                mail.dateOrEpoch(),
                tag.version(),
                (mends && !PatchPhrase.COSMETIC_TITLE.in(PatchPhrase.flat(title)))
                        || !errors.isEmpty()
                        || message.contains("Call Trace:")
                        || message.contains("Call trace:"),
                upstream != null,
                upstream,
                names,
                cites.stream().limit(MOST_CITED).toList(),
                reporters,
                fingerprint(changed),
                errors);
    }

    private static @Nullable Applied upstreamCommit(ReadMail mail, List<Segment> paragraphs) {
        for (Segment paragraph : paragraphs) {
            String commit = PatchPhrase.UPSTREAM_COMMIT.value(paragraph.flat());
            if (commit != null) {
                return new Applied(
                        mail.quote(paragraph.start(), paragraph.end()), mail.dateOrEpoch(), null, commit, null);
            }
        }
        return null;
    }

    /** The lines that the diff adds and removes, among them those that name its files. */
    private static List<String> changedLines(String text, int from) {
        return text.substring(from)
                .lines()
                .filter(line -> (line.startsWith("+") || line.startsWith("-")) && !line.equals("-- "))
                .toList();
    }

    /** The lowest hashes, of which two versions of a patch are likely to share one. */
    private static List<Integer> fingerprint(List<String> changed) {
        return changed.stream()
                .filter(line -> !line.startsWith("+++ ") && !line.startsWith("--- "))
                .map(line -> line.charAt(0) + line.substring(1).strip())
                .filter(line -> line.length() > SHORTEST_CHANGE)
                .mapToInt(String::hashCode)
                .sorted()
                .distinct()
                .limit(MOST_CHANGES)
                .boxed()
                .toList();
    }
}
