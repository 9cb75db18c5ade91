package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;

/** Picks the facts that describe what the writer runs. Only these become facets. */
public final class OwnSystem {

    /** What may follow a cue while the fact is still its object. */
    private static final String NEARBY = "(?: (?!but\\b|because\\b|since\\b|on\\b|(?:i|we)\\b)[^ ;]+){0,5} ?$";

    /** The same for a cue that governs its whole clause. */
    private static final String SAME_CLAUSE = NEARBY.replace("{0,5}", "{0,14}");

    private static final String CHANGE = "(?:try|verify|switch|upgrad|updat|mov|migrat|downgrad|buy|go with|test)\\w*";

    /** Plans, advice, hearsay, examples and what the writer does not have. */
    private static final Pattern NOT_RUN = Pattern.compile("(?:\\b(?:will|would|could|should|might|may|shall|going to"
            + "|plan(?:ning)? (?:to|on)|thinking (?:of|about)|considering|better to|worth)|'ll)(?: \\w+){0,2} " + CHANGE
            + NEARBY
            + "|\\b(?:(?:did|have|do|can|could|are|if) you|you're|you (?:are|use|run|can|could|should|may|might|have|mentioned|suggested)"
            + "|(?:heard|read|told) that|recommend\\w*|suggest\\w*)" + NEARBY
            + "|\\b(?:better to use|you would|you need|to avoid|maintainers? of|new features (?:for|in)|should support|plans? (?:or \\w+ )?for)"
            + NEARBY
            + "|\\b(?:you (?:mentioned|said) (?:that )?you|please (?:try|make sure|use|upgrade|update|run|post|set|test|retest))"
            + SAME_CLAUSE + "|^(?:try|upgrade to)(?: (?:with|using|the))? $"
            + "|\\b(?:such as|alternatives? (?:to|like)|unlike)(?: §,?| or| and)* $"
            + "|(?:\\bnot|n't|\\bnever)(?: yet)? (?:\\w+/)?(?:use|using|used|have|run(?:ning)?(?<!not run|n't run)|tried|tested|familiar with)"
            + "(?: (?:an?|any|the|with|on|it))* (?:§,? (?:or |and )?)*$|\\b(?:not|never) (?:want |like )?to (?:install|use|run)(?: the)? $|\\bpre-$"
            + "|(?:\\bwithout|\\bw/o|\\bno|\\binstead of|\\brather than|\\b(?:equivalent|similar) to) $");

    /** A requirement, or a guess at what might do. */
    private static final Pattern NOT_RUN_AFTER = Pattern.compile(
            "^(?: lts)?(?: \\(\\w+\\))? or (?:newer|later|higher|above)\\b|^ (?:could|might)(?: also)? work\\b");

    private static final String EDIT = "(?:add|fix|update|remove|drop|use|support|build|make|bump|enable|disable)\\b";

    /** A commit's title or a changelog's entry names the code that was changed. */
    private static final Pattern CHANGE_TITLE =
            Pattern.compile("(?:\\b[0-9a-f]{7,40}[:\\]]? \\(?\"?|^[*] (?=[^:]{1,40}: " + EDIT
                    + ")|\\(\"|\\[patch[^\\]]*\\] ?)" + "(?:revert \")?(?:[\\w§]+/)*[\\w§]+: [^\"]*$");

    private static final Pattern SPEAKS_OF_SELF = Pattern.compile(
            "\\b(?:(?:i|we)(?:'m|'re|'ve| am| are| was| were| have| had"
                    + "| did| do| can| could| been| also| just| still| only| now| currently| recently| successfully| usually)*"
                    + " (?:use|used|using|run|ran|running|tried|tested|testing|installed|built|upgraded|switched|reproduced?"
                    + "|see(?= (?:this|it|the (?:same|following|problem|issue|error|hang)|an? )\\b)|saw"
                    + "|seeing|observed?|hit|got|get|on|have (?=an? |two |§|the same))(?! that| no\\b| your?\\b| rid\\b)|(?:my|our) (?:[\\w§-]+ ){0,2}"
                    + "(?:clusters?|systems?|machines?|nodes?|servers?|box(?:es)?|laptop|desktop|setup|site|hosts?|lab|environment|cards?|vm)"
                    + "|(?:on|with) (?:my|our)(?= $| §)|for (?:me|us)|same (?:\\w+ )?here|(?:tested|reproduced?|observed|seen)(?: in production)?[ -](?:on|with))\\b");

    private static final Pattern TURNS_AWAY = Pattern.compile("\\b(?:you|your|if|should|would|might|try|please)\\b");

    /** What a running system printed, as against a command that somebody proposes. */
    private static final Pattern PRINTED = Pattern.compile(
            "\\b(?:comm|ca type|hca_id|vendor_part_id): |^\\p{XDigit}{2,4}:\\p{XDigit}{2}[:.]\\p{XDigit}{1,2}[ .]");

    private OwnSystem() {}

    /**
     * Whoever asks is taken to describe their own system unless the words say otherwise; anybody else only where the
     * words say so. Thus a version that somebody recommends is left out.
     *
     * @param facts found in this text, in text order
     */
    public static List<Fact> facts(String text, List<Fact> facts, boolean asker) {
        Sentences sentences = new Sentences(text);
        // Most mentions on a developers' list are of this one sort, and it can be told without reading a sentence.
        List<Fact> candidates =
                facts.stream().filter(fact -> !Drivers.tagsChange(text, fact)).toList();
        List<Fact> own = new ArrayList<>();
        for (Sentence sentence : sentences.holding(candidates)) {
            boolean ownList = !asker && introducesOwn(sentences, sentence);
            for (Fact fact : asker || ownList ? sentence.facts() : claimed(sentence)) {
                if (inUse(text, sentence, fact) && !disowns(sentence, fact)) {
                    own.add(fact);
                }
            }
        }
        return List.copyOf(own);
    }

    private static boolean introducesOwn(Sentences sentences, Sentence item) {
        Sentence intro = sentences.introOf(item);
        return intro != null
                && SPEAKS_OF_SELF.matcher(intro.gist()).find()
                && !TURNS_AWAY.matcher(intro.gist() + " " + item.gist()).find();
    }

    private static List<Fact> claimed(Sentence sentence) {
        String gist = sentence.gist();
        if (PRINTED.matcher(gist).find()) {
            return sentence.facts();
        }
        if (gist.endsWith("?") || !SPEAKS_OF_SELF.matcher(gist).find()) {
            return sentence.facts().stream()
                    .filter(fact -> fact.kind() == FactKind.DRIVER && Drivers.printed(sentence, fact))
                    .toList();
        }
        return Clauses.of(sentence).stream()
                .filter(clause -> SPEAKS_OF_SELF.matcher(clause.gist()).find())
                .filter(clause -> !TURNS_AWAY.matcher(clause.gist()).find())
                .flatMap(clause -> clause.facts().stream())
                .toList();
    }

    private static boolean inUse(String text, Sentence sentence, Fact fact) {
        if (fact.kind() == FactKind.DRIVER) {
            return Drivers.inUse(text, sentence, fact);
        }
        return !BareNames.isBare(fact) || BareNames.inUse(sentence, fact);
    }

    private static boolean disowns(Sentence sentence, Fact fact) {
        String before = sentence.before(fact);
        return NOT_RUN.matcher(before).find()
                || NOT_RUN_AFTER.matcher(sentence.after(fact)).find()
                || CHANGE_TITLE.matcher(before).find();
    }
}
