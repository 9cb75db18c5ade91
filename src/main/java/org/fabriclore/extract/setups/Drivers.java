package org.fabriclore.extract.setups;

import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.rules.RuleBook;

/** On a developers' list a driver's name mostly means its source code, so it takes a sign that the driver ran. */
final class Drivers {

    private static final Pattern DEVICE_SUFFIX = Pattern.compile("(?:_bond)?_?\\d{1,2}");

    /** A frame of a stack trace, a line of the kernel's log, or a field of lspci and ethtool. */
    private static final Pattern PRINTED_BEFORE = Pattern.compile(
            "(?:\\+0x\\p{XDigit}+/0x\\p{XDigit}+ \\[|(?:(?:[.:]\\d{2,9}|[tc]\\d+)\\]|kernel:)(?: infiniband)? |driver in use: |^driver: )$");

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
        return PRINTED_BEFORE.matcher(sentence.before(driver)).find()
                || PCI_ADDRESS.matcher(sentence.after(driver)).lookingAt();
    }

    /** Whether it is printed, names a device such as mlx5_0, or is spoken of as something to run on. */
    static boolean inUse(String text, Clause sentence, Fact driver) {
        String after = sentence.after(driver);
        boolean spokenOf = USED_BEFORE.matcher(sentence.before(driver)).find()
                || USED_AFTER.matcher(after).find();
        return (spokenOf && !CODE_AFTER.matcher(after).find())
                || namesDevice(text, driver)
                || printed(sentence, driver);
    }

    private static boolean namesDevice(String text, Fact driver) {
        String written = text.substring(driver.start(), driver.end());
        return written.startsWith(driver.value())
                && DEVICE_SUFFIX
                        .matcher(written.substring(driver.value().length()))
                        .matches();
    }
}
