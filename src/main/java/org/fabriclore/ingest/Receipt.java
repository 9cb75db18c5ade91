package org.fabriclore.ingest;

import java.nio.file.Path;
import java.util.List;
import org.fabriclore.catalog.Units;

/**
 * What an ingest or sync did.
 *
 * @param added mails that are new to the home
 * @param known mails that were brought and that the home had already
 * @param total mails in the home now
 * @param refused files that were not kept
 * @param unread what is in the corpus but could not be read as mail
 * @param barren the given paths that held no mail at all
 */
public record Receipt(
        long added, long known, long total, List<Units.Skip> refused, List<Units.Skip> unread, List<Path> barren) {}
