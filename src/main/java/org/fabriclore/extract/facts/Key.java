package org.fabriclore.extract.facts;

import java.util.Locale;

/** What a line of a vocabulary entry can set; docs/extraction.md describes each. */
enum Key {
    NAMES,
    VERSIONED_NAMES,
    AMBIGUOUS_NAMES,
    NICKNAMES,
    PARTS,
    RELEASES,
    IDS,
    VENDOR_IDS,
    VENDOR,
    ADAPTER,
    BELOW,
    SHARED_IDS,
    NOT_WITH,
    PRODUCT_LINE_SINCE,
    NUMBERING,
    VALUE,
    VERSIONS,
    BEFORE_VERSION,
    NEAR,
    NOT_FOLLOWED_BY,
    NOT_PRECEDED_BY,
    PATTERN;

    String written() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean isExpression() {
        return compareTo(VERSIONS) >= 0;
    }

    boolean isSpellings() {
        return compareTo(RELEASES) <= 0;
    }
}
