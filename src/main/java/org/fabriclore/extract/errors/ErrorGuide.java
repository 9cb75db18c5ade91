package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Optional;

/** Short explanations of the well-known errors. */
public final class ErrorGuide {

    /** A row is a signature, in which {@code *} stands for any start or ending, the meaning, and the checks. */
    private static final List<List<String>> ROWS = Table.rows("guide.txt");

    private ErrorGuide() {}

    /** The first entry that fits, so the guide lists particular errors before bare errnos. */
    public static Optional<Advice> about(String signature) {
        return ROWS.stream()
                .filter(row -> fits(row.get(0), signature))
                .findFirst()
                .map(row -> new Advice(row.get(1), row.subList(2, row.size())));
    }

    private static boolean fits(String key, String signature) {
        if (key.startsWith("*")) {
            return signature.endsWith(key.substring(1));
        }
        return key.endsWith("*") ? signature.startsWith(key.substring(0, key.length() - 1)) : signature.equals(key);
    }
}
