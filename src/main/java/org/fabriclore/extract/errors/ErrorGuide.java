package org.fabriclore.extract.errors;

import java.util.Optional;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;

/** Short explanations of the well-known errors. */
public final class ErrorGuide {

    private ErrorGuide() {}

    /** The first entry that fits, so the guide lists particular errors before bare errnos. */
    public static Optional<Advice> about(String signature) {
        return entry(signature).map(rule -> new Advice(rule.text("meaning"), rule.all("check")));
    }

    /** Whether people who run clusters meet it, and the guide explains more of it than its errno. */
    public static boolean explainsForUsers(String signature) {
        return entry(signature)
                .filter(rule ->
                        !rule.name().startsWith("*") && !rule.text("for").equals("developers"))
                .isPresent();
    }

    private static Optional<Rule> entry(String signature) {
        return RuleBook.rules("query/guide").stream()
                .filter(rule -> fits(rule.name(), signature))
                .findFirst();
    }

    private static boolean fits(String key, String signature) {
        if (key.startsWith("*")) {
            return signature.endsWith(key.substring(1));
        }
        return key.endsWith("*") ? signature.startsWith(key.substring(0, key.length() - 1)) : signature.equals(key);
    }
}
