package org.fabriclore.extract.setups;

import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;

/** People give the version of what they run. A name without one is as often a topic, so it takes a sign of use. */
final class BareNames {

    private static final Pattern USED_BEFORE = Pattern.compile(
            "(?:\\b(?:with|on|under|over|use[sd]?|using|run(?:s|ning)?"
                    + "|against|via|tried|test(?:ed|ing)|install(?:ed|ing)?|buil[dt]|compiled?|(?:i|we) have|have got|load|is|are|to get|found"
                    + "|(?:error|warning|message)s?(?: \\w+){0,4} from|(?:install|version) of|(?:mov|switch|upgrad|migrat)\\w+ to)(?: (?:the|an?|all|both|latest|stock|default|packaged|plain|version of"
                    + "|\\d\\d[- ]?bit|[\\w§-]+(?: and|,| ?[+/])))* ?|\\b(?:my|our) (?:\\w+ )?|\\w ?[:=] ?|^[-*] |/\\w+/)[(\"]?$");

    private static final Pattern USED_AFTER = Pattern.compile(
            "^(?: \\([^()]{1,90}\\))?(?: linux| also| still| correctly)? (?:seems to (?:work|run|hang|fail)|times out|installed|distro|clusters?|systems?|machines?|nodes?|servers?"
                    + "|box(?:es)?|laptop|desktop|vm|hosts?|jobs?|install(?:ation)?|setup|environment|cards?|adapters?|network"
                    + "|(?:is|was) installed|works|worked|runs|hangs|fail(?:s|ed)|crashe[sd]|does(?:n't| not)(?! support)|running|errors?|hang|"
                    + "detected|is currently|was unable|will now|point-to-point)\\b");

    private static final int ACRONYM = 3;

    private BareNames() {}

    static boolean isBare(Fact fact) {
        return switch (fact.kind()) {
            case OFED, DISTRO, MPI -> fact.version().isEmpty();
            case HCA -> fact.value().length() == ACRONYM && fact.details().get("part") == null;
            default -> false;
        };
    }

    static boolean inUse(Sentence sentence, Fact fact) {
        return USED_BEFORE.matcher(sentence.before(fact)).find()
                || USED_AFTER.matcher(sentence.after(fact)).find();
    }
}
