package org.fabriclore.extract.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.fabriclore.extract.facts.Versions.Version;
import org.fabriclore.text.Text;

/** Gives a product the versions that stand apart from its name, where the wording leaves no doubt whose they are. */
final class LooseVersions {

    private static final int SENTENCE = 160;
    private static final int PARAGRAPH = 800;

    private static final String LEADS = "(?:with|to|from|in|under|on|but|and|than|since|while|whereas|not|using|tried)";
    private static final WindowedPattern CONTRAST =
            new WindowedPattern("\\b" + LEADS + "~(?:version~)?v?(?=\\d+\\.\\d)");

    /** In "with gcc 4.8 and 5.4" both are the compiler's. */
    private static final WindowedPattern FOREIGN =
            new WindowedPattern("\\b(?!(?:" + LEADS + "|or|version|v)(?![a-z]))[a-z]{1,20}+[ /-]v?\\d+\\.\\d");

    private static final WindowedPattern VERDICT_FOLLOWS =
            new WindowedPattern("~(?:it|this|everything|(?:the|my|our)~\\w+)~"
                    + "(?:work|hang|fail|crash|run)\\w{0,2}~(?:fine~)?(?:with|under)~(?:version~)?v?\\d+\\.\\d");
    private static final WindowedPattern LIST = new WindowedPattern("\\b(?:releases|versions)~[(:]?~v?(?=\\d+\\.\\d)");

    private LooseVersions() {}

    /** The mentions, which are in text order, with those of loose versions among them. */
    static List<Mention> addTo(List<Mention> mentions, Text read) {
        String text = read.plain();
        List<Mention> all = new ArrayList<>();
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            all.add(mention);
            FactKind kind = mention.fact().kind();
            if (kind.versioned() && kind != FactKind.DISTRO && kind != FactKind.SCHEDULER) {
                int next = i + 1 < mentions.size() ? mentions.get(i + 1).fact().start() : text.length();
                List<Version> versions = inSameSentence(mention, read, next);
                for (Version version : versions.isEmpty() ? listedLater(mention, text, next) : versions) {
                    Entry entry = mention.entry();
                    all.add(new Mention(entry, entry.fact(version.text(), version.start(), version.end())));
                }
            }
        }
        return all;
    }

    /**
     * "Open MPI 1.2.8 works but 1.3 hangs": before anything else is named, and close to the version given. The next
     * sentence counts too where it only gives such a verdict.
     */
    private static List<Version> inSameSentence(Mention mention, Text read, int next) {
        String text = read.plain();
        int from = mention.fact().end();
        int to = Math.max(from, Math.min(next, from + SENTENCE));
        int end = read.sentenceEnd(from, to);
        if (end < to && VERDICT_FOLLOWS.startsAt(text, end)) {
            end = read.sentenceEnd(read.skipBlanks(end, to), to);
        }
        Matcher foreign = FOREIGN.window(text, from, end);
        Matcher lead = CONTRAST.window(text, from, foreign.find() ? foreign.start() : end);
        String given = mention.fact().version();
        boolean kernel = mention.fact().kind() == FactKind.KERNEL;
        List<Version> versions = new ArrayList<>();
        while (lead.find()) {
            Version first = lead.end() < from ? null : Versions.at(mention.entry(), text, lead.end());
            if (first != null
                    && (kernel || !text.startsWith("2.6.", first.start()))
                    && (given.isEmpty() || Math.abs(first.major() - new Version(given, 0, 0).major()) <= 1)) {
                versions.addAll(Versions.listFrom(first, mention.entry(), text));
                from = versions.get(versions.size() - 1).end();
            }
        }
        return versions.stream().filter(version -> version.end() <= next).toList();
    }

    /** "openmpi 1.1.2 ... all releases (1.1.2, 1.2.7)": a list that repeats the version given. */
    private static List<Version> listedLater(Mention mention, String text, int next) {
        Fact fact = mention.fact();
        Matcher lead = LIST.window(text, fact.end(), Math.max(fact.end(), Math.min(next, fact.end() + PARAGRAPH)));
        Version first =
                !fact.version().isEmpty() && lead.find() ? Versions.at(mention.entry(), text, lead.end()) : null;
        List<Version> versions = first == null ? List.of() : Versions.listFrom(first, mention.entry(), text);
        return versions.stream().anyMatch(version -> version.text().equals(fact.version())) ? versions : List.of();
    }
}
