package org.fabriclore.extract.facts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import org.fabriclore.extract.facts.SpellingTrie.Hit;
import org.fabriclore.extract.facts.Versions.Version;
import org.jspecify.annotations.Nullable;

/** One pass over one text: looks each word's start up in the trie, and examines the surroundings only at a hit. */
final class FactScanner {

    /** The longest spelling first; among equals, the one that demands a version. */
    private static final Comparator<Hit> BEST_FIRST = Comparator.comparingInt((Hit hit) -> -hit.end())
            .thenComparing(hit -> hit.spelling().role() != Key.VERSIONED_NAMES);

    private static final WindowedPattern RUNS_ON =
            WindowedPattern.behind("\\b(?:on|under|running|runs?|using|distro:?)~");
    private static final WindowedPattern NEXT_GENERATION =
            new WindowedPattern("(?:/[-T]?|,?~(?:(?:and|or)~)?[-T](?<=\\s.)"
                    + "|~(?:and|or)~(?=\\d(?:[.,;)]|~(?:\\z|cards|adapters|HCAs|NICs))))(\\d)(?![.\\w]\\d|\\d)");
    private static final WindowedPattern BUILT_WITH = new WindowedPattern("[ -](?=\\d)");

    private final Lexicon lexicon;
    private final String text;
    private final List<Mention> mentions = new ArrayList<>();

    /** Set when the text is a filter value: its kind is known then, so case and context need not prove it. */
    private final @Nullable FactKind typedAs;

    FactScanner(Lexicon lexicon, String text, @Nullable FactKind typedAs) {
        this.lexicon = lexicon;
        this.text = text;
        this.typedAs = typedAs;
    }

    List<Mention> mentions() {
        List<Hit> hits = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            if (!Chars.wordAt(text, at)) {
                at++;
                continue;
            }
            lexicon.trie().collect(text, at, hits);
            int end = at;
            if (!hits.isEmpty()) {
                end = readBest(hits, at);
                hits.clear();
            }
            if (end == at && PartIds.mayStartAt(text, at)) {
                readPartId(at);
            }
            at = Chars.wordEnd(text, end);
        }
        mentions.sort(Comparator.comparingInt(mention -> mention.fact().start()));
        return mentions;
    }

    /** Returns where to go on. */
    private int readBest(List<Hit> hits, int start) {
        hits.sort(BEST_FIRST);
        int end = start;
        for (Hit hit : hits) {
            Entry entry = hit.spelling().entry();
            if (typedAs == null ? !hit.spelling().caseFits(text, start, hit.end()) : entry.kind() != typedAs) {
                continue;
            }
            WindowedPattern pattern = entry.cue(Key.PATTERN);
            if (pattern != null) {
                readPattern(entry, pattern, start);
            } else if (end == start) {
                end = readName(hit.spelling(), start, hit.end());
            }
        }
        return end;
    }

    private void readPartId(int start) {
        Fact fact = PartIds.at(text, start, lexicon.entries());
        Entry entry = fact == null ? null : lexicon.entry(fact.kind(), fact.value());
        if (fact != null && entry != null) {
            mentions.add(new Mention(entry, fact));
        }
    }

    private void readPattern(Entry entry, WindowedPattern pattern, int start) {
        Matcher match = pattern.at(text, start);
        if (match == null || entry.objectsTo(text, start, match.end())) {
            return;
        }
        String value = entry.text(Key.VALUE);
        int from = match.groupCount() > 0 && match.start(1) >= 0 ? match.start(1) : start;
        for (int group = match.groupCount(); group >= 0; group--) {
            value = value.replace("$" + group, match.group(group) == null ? "" : match.group(group));
        }
        value = value.replaceAll("\\s+", " ").strip();
        if (!value.isEmpty()) {
            mentions.add(new Mention(entry, new Fact(entry.kind(), value, from, match.end(), Map.of())));
        }
    }

    /** Returns the end of what the name took, or {@code start} if it does not count here. */
    private int readName(Spelling spelling, int start, int spelledEnd) {
        Entry entry = spelling.entry();
        int end = wordEnd(spelling, spelledEnd);
        boolean whole = !Chars.wordAt(text, end);
        boolean versionMayFollow = entry.kind().versioned()
                && spelling.role() != Key.RELEASES
                && (whole || Chars.digitAt(text, end) || Chars.digitAt(text, end + 1));
        if (!(whole || versionMayFollow) || cutsNumber(start, spelledEnd)) {
            return start;
        }
        List<Version> versions = versionMayFollow ? Versions.after(entry, text, end) : List.of();
        int taken = versions.isEmpty() ? end : versions.get(versions.size() - 1).end();
        if (versions.isEmpty() && versionMayFollow) {
            // What lies between name and version is still scanned: an installer's file name holds a distro there.
            versions = Versions.afterOwnLead(entry, text, end);
        }
        if (versions.isEmpty() && whole && versionMayFollow) {
            versions = Versions.before(entry, text, start, end);
        }
        if ((versions.isEmpty() && !(whole && standsAlone(spelling, start, end))) || ruledOut(spelling, start, end)) {
            return start;
        }
        if (versions.isEmpty()) {
            return addBare(spelling, start, end);
        }
        int from = taken == end ? versions.get(0).start() : start;
        for (Version version : versions) {
            mentions.add(
                    new Mention(entry, entry.fact(version.text(), Math.min(from, version.start()), version.end())));
            from = text.length();
        }
        return taken;
    }

    private int wordEnd(Spelling spelling, int end) {
        if (spelling.openEnded() && Chars.letterAt(text, end)) {
            return Chars.wordEnd(text, end);
        }
        boolean plural = spelling.entry().kind() == FactKind.HCA && Chars.at(text, end) == 's';
        return plural ? end + 1 : end;
    }

    /** "MVAPICH2" is not in "mvapich2.3.4", nor "ConnectX-4" in "ConnectX 4X DDR". */
    private boolean cutsNumber(int start, int end) {
        if (!Chars.digitAt(text, end - 1)) {
            return false;
        }
        return Chars.digitAt(text, end)
                || (Chars.at(text, end) == '.' && Chars.digitAt(text, end + 1))
                || (end - 2 > start && text.charAt(end - 2) <= ' ' && Versions.isQuantity(text, end));
    }

    /** Whether the name counts although no version follows it. */
    private boolean standsAlone(Spelling spelling, int start, int end) {
        if (typedAs != null) {
            return spelling.role() != Key.VERSIONED_NAMES;
        }
        FactKind kind = spelling.entry().kind();
        if (kind == FactKind.DISTRO && BUILT_WITH.startsAt(text, end) && Versions.isPackageVersion(text, end + 1)) {
            return false;
        }
        return switch (spelling.role()) {
            case VERSIONED_NAMES -> false;
            case PARTS -> true;
            case RELEASES -> follows(spelling.entry(), start) || RUNS_ON.endsAt(text, start);
            default -> !FalseMatchContexts.inIdentifier(text, start, end);
        };
    }

    private boolean follows(Entry entry, int start) {
        Mention last = mentions.isEmpty() ? null : mentions.get(mentions.size() - 1);
        return last != null
                && last.entry().name().equals(entry.name())
                && start - last.fact().end() <= " and ".length();
    }

    private boolean ruledOut(Spelling spelling, int start, int end) {
        if (typedAs != null) {
            // Such an entry is a second reading of a name, and its objections say when the first is meant.
            return spelling.role() == Key.VERSIONED_NAMES && spelling.entry().objectsTo(text, start, end);
        }
        WindowedPattern near =
                spelling.role() == Key.AMBIGUOUS_NAMES ? spelling.entry().cue(Key.NEAR) : null;
        return (spelling.role() == Key.NICKNAMES && !FalseMatchContexts.touchesCard(text, start, end))
                || (near != null && !near.near(text, start, end))
                || spelling.entry().objectsTo(text, start, end)
                || FalseMatchContexts.surround(text, start, end);
    }

    private int addBare(Spelling spelling, int start, int end) {
        Entry entry = spelling.entry();
        if (spelling.role() == Key.RELEASES && follows(entry, start)) {
            // "Ubuntu 18.04 (bionic)" is one mention, and the number is the more exact half.
            Fact last = mentions.get(mentions.size() - 1).fact();
            if (last.version().startsWith(spelling.version())) {
                return end;
            }
        }
        Fact fact = entry.fact(spelling.version(), start, end);
        if (spelling.role() == Key.PARTS) {
            fact = PartIds.withPart(
                    fact, text.substring(start, end).replaceAll("\\s|s$", "").toUpperCase(Locale.ROOT));
        }
        mentions.add(new Mention(entry, fact));
        return entry.kind() == FactKind.HCA && spelling.role() != Key.PARTS ? addGenerations(entry, end) : end;
    }

    /** The rest of "ConnectX-4/5/6" or "Chelsio T5 and T6". */
    private int addGenerations(Entry first, int from) {
        String line = first.name().substring(0, first.name().length() - 1);
        int end = from;
        for (Matcher next = NEXT_GENERATION.at(text, end); next != null; next = NEXT_GENERATION.at(text, end)) {
            Entry entry = lexicon.entry(FactKind.HCA, line + next.group(1));
            if (entry == null) {
                break;
            }
            end = next.end();
            mentions.add(new Mention(entry, entry.fact("", next.start(1), end)));
        }
        return end;
    }
}
