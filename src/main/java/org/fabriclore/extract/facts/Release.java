package org.fabriclore.extract.facts;

import java.util.ArrayList;
import java.util.List;

/** A value taken apart. Either half may be empty. */
record Release(String product, String version) {

    /** The version starts at the first word that starts with a digit. */
    static Release of(String value) {
        for (int i = 0; i < value.length(); i++) {
            if (Chars.digitAt(value, i) && (i == 0 || value.charAt(i - 1) == ' ')) {
                return new Release(value.substring(0, i).strip(), value.substring(i));
            }
        }
        return new Release(value, "");
    }

    String value() {
        return (product + " " + version).strip();
    }

    /** The product, each series of at least {@code fewest} numbers that holds this version, and the value itself. */
    List<String> lineage(int fewest) {
        List<String> lineage = new ArrayList<>();
        if (!product.isEmpty() && !version.isEmpty()) {
            lineage.add(product);
        }
        int numbers = 0;
        for (int i = 1; i < version.length(); i++) {
            if (!Chars.digitAt(version, i) && Chars.digitAt(version, i - 1)) {
                if (++numbers >= fewest) {
                    lineage.add(new Release(product, version.substring(0, i)).value());
                }
                if (version.charAt(i) != '.' || numbers == 3) {
                    break;
                }
            }
        }
        lineage.add(value());
        return List.copyOf(lineage);
    }
}
