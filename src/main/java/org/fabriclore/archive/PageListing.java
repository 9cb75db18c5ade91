package org.fabriclore.archive;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a pipermail page, or an index's line for it, says about a mail.
 *
 * @param name the page's path in the archive
 * @param id empty where it is not given
 * @param parent the name of the parent's page
 */
record PageListing(
        String name,
        @Nullable String url,
        String id,
        String subject,
        String author,
        @Nullable Instant date,
        @Nullable String parent) {

    /** Adds what a thread index knows: the parent, and a time that needs no guess at a zone. */
    PageListing with(PageListing index) {
        return new PageListing(
                name,
                url,
                id.isEmpty() ? index.id : id,
                subject,
                author,
                index.date == null ? date : index.date,
                index.parent == null ? parent : index.parent);
    }
}
