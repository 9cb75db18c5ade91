package org.fabriclore.extract.setups;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Line;

/** On a developers' list a driver's name mostly means its source code, so it takes a sign that the driver ran. */
final class Drivers {

    private static final Pattern DEVICE_SUFFIX = Pattern.compile("(?:_bond)?_?\\d{1,2}");

    private static final Pattern NAMED_BY_TOOL =
            RuleBook.rule("setups", "driver named by a tool").pattern();

    private static final Pattern PCI_ADDRESS = Pattern.compile(" \\p{XDigit}{4}:\\p{XDigit}{2}:");

    private static final Pattern USED_BEFORE =
            RuleBook.rule("setups", "driver in use").pattern();

    private static final Pattern USED_AFTER =
            RuleBook.rule("setups", "driver in use, after").pattern();

    private static final Pattern CODE_AFTER =
            RuleBook.rule("setups", "driver as code").pattern();

    private Drivers() {}

    /** As in "net/mlx5: Fix a leak" and "RDMA/hns: Add a counter". */
    static boolean tagsChange(String text, Fact fact) {
        return fact.kind() == FactKind.DRIVER
                && text.startsWith(": ", fact.end())
                && (text.startsWith("/", fact.start() - 1)
                        || text.substring(fact.start(), fact.end()).contains("/"));
    }

    /** Whether the kernel or a tool printed the name. */
    static boolean printed(Clause sentence, Fact driver) {
        Line line = sentence.text().lineAt(driver.start());
        return (line.stamped() && driver.start() - line.start() <= "infiniband ".length())
                || PCI_ADDRESS.matcher(sentence.after(driver)).lookingAt()
                || NAMED_BY_TOOL.matcher(sentence.before(driver)).find();
    }

    /** Whether it is printed, names a device such as mlx5_0, or is spoken of as something to run on. */
    static boolean inUse(Clause sentence, Fact driver) {
        String after = sentence.after(driver);
        boolean spokenOf = USED_BEFORE.matcher(sentence.before(driver)).find()
                || USED_AFTER.matcher(after).find();
        return (spokenOf && !CODE_AFTER.matcher(after).find())
                || namesDevice(sentence.text().plain(), driver)
                || printed(sentence, driver);
    }

    /** The adapter behind a device such as hfi1_0. A loaded driver proves none, but its device does. */
    static Optional<Fact> adapterOf(String text, Fact driver) {
        return Optional.ofNullable(driver.details().get("adapter"))
                .filter(family -> namesDevice(text, driver))
                .map(family -> new Fact(FactKind.HCA, family, driver.start(), driver.end(), Map.of()));
    }

    private static boolean namesDevice(String text, Fact driver) {
        String written = text.substring(driver.start(), driver.end());
        return written.startsWith(driver.value())
                && DEVICE_SUFFIX
                        .matcher(written.substring(driver.value().length()))
                        .matches();
    }
}
