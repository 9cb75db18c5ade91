package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;

/** Groups facts into the configurations that a person tried. */
public final class Setups {

    private static final Pattern HEADING = Pattern.compile("(?im)^\\W{0,4}(?:configuration|setup|case) \\d");
    private static final Pattern FAILS = Pattern.compile("(?i)\\b(?:hangs?|fails?|crash|error out)");
    private static final Pattern WORKS = Pattern.compile("(?i)\\b(?:works|is stable)");

    private Setups() {}

    public static List<Setup> in(String text, List<Fact> facts) {
        List<Setup> setups = new ArrayList<>();
        Matcher heading = HEADING.matcher(text);
        while (heading.find()) {
            int start = heading.start();
            int blank = text.indexOf("\n\n", heading.end());
            int end = blank < 0 ? text.length() : blank;
            String passage = text.substring(start, end);
            Outcome good = WORKS.matcher(passage).find() ? Outcome.WORKS : Outcome.UNKNOWN;
            List<Fact> inside = facts.stream()
                    .filter(fact -> fact.start() >= start && fact.end() <= end)
                    .toList();
            setups.add(new Setup(inside, FAILS.matcher(passage).find() ? Outcome.FAILS : good, start, end));
        }
        return setups;
    }
}
