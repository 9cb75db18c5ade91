package org.fabriclore.archive;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/** The formats that hold mail, in the order that they are tried. A new one takes a test of a file's head and a reader. */
enum Format {
    MBOX(entry -> Mbox.startsIn(entry.head()), Mbox::read),
    MESSAGE(entry -> Headers.startMail(entry.head()), Mbox::readUnseparated),
    JSON(entry -> JsonFile.recognises(entry.name(), entry.head()), JsonFile::read),
    PIPERMAIL_PAGE(entry -> PipermailPage.recognises(entry.head()), PipermailPage::read),
    HYPERMAIL(entry -> HypermailPage.recognises(entry.head()), HypermailPage::read),
    MHONARC(entry -> MhonarcPage.recognises(entry.head()), MhonarcPage::read),
    PIPERMAIL_INDEX(entry -> PipermailIndex.recognises(entry.head()), PipermailIndex::read),
    MBOX_AFTER_PREAMBLE(entry -> Mbox.occursIn(entry.head()), Mbox::read),
    SAVED_TEXT(entry -> SavedText.recognises(entry.name(), entry.head()), SavedText::read);

    @FunctionalInterface
    interface Reader {
        void read(FileEntry entry, Volume into) throws IOException;
    }

    @SuppressWarnings("ImmutableEnumChecker") // Neither function has any state.
    private final Predicate<FileEntry> test;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Reader reader;

    Format(Predicate<FileEntry> test, Reader reader) {
        this.test = test;
        this.reader = reader;
    }

    static Optional<Format> of(FileEntry entry) {
        return Arrays.stream(values()).filter(format -> format.test.test(entry)).findFirst();
    }

    void read(FileEntry entry, Volume into) throws IOException {
        reader.read(entry, into);
    }
}
