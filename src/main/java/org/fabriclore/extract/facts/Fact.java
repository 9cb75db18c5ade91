package org.fabriclore.extract.facts;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * One mention, with the span of text that it came from. Spans can overlap: a module option holds a driver's name.
 *
 * @param details for an adapter, its {@code vendor} and, where the text gives one, its {@code part} number; for a
 *     driver that serves one family only, that {@code adapter}
 */
public record Fact(FactKind kind, String value, int start, int end, Map<String, String> details) {

    public Fact {
        details = details.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(details));
    }

    /** The value without its version: "SLES" for "SLES 10 SP2". Empty for a kernel or firmware. */
    public String product() {
        return kind.versioned() ? Release.of(value).product() : value;
    }

    /** Whether the other is this, or a version below it. RHEL 5 holds RHEL 5.3, but ConnectX does not hold ConnectX-3. */
    public boolean holds(Fact other) {
        int length = value.length();
        return kind == other.kind
                && other.value.startsWith(value)
                && (length == other.value.length()
                        || (kind.versioned() && !Character.isLetterOrDigit(other.value.charAt(length))));
    }

    /** The value without its product: "10 SP2" for "SLES 10 SP2". Empty where the text gave none. */
    public String version() {
        return kind.versioned() ? Release.of(value).version() : "";
    }
}
