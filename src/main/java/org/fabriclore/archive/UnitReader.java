package org.fabriclore.archive;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.fabriclore.mail.Copy;

/** One pass over a unit. It keeps faults of the files, which are reported, apart from all others, which are thrown. */
final class UnitReader implements MailSink {

    /** In the reason for a file that made a reader fail. The rest of the import goes on. */
    static final String OWN_FAULT = "fabriclore failed on it";

    private final MailSink sink;

    /** Carries a fault that is no file's past the handlers for bad files. */
    static final class Abort extends RuntimeException {

        private static final long serialVersionUID = 1L;

        private final RuntimeException fault;

        Abort(RuntimeException fault) {
            super(fault);
            this.fault = fault;
        }
    }

    UnitReader(MailSink sink) {
        this.sink = sink;
    }

    void read(List<ArchiveFile> unit) {
        try {
            Volume volume = new Volume(this, unit.size() > 1);
            unit.forEach(file -> read(file, volume));
            volume.finish();
        } catch (Abort abort) {
            throw abort.fault;
        }
    }

    private void read(ArchiveFile file, Volume volume) {
        try (Spool spool = new Spool()) {
            attempt(file.name(), () -> Containers.walk(file, visitor(volume, spool)));
            for (List<FileEntry> entries : spool.volumes()) {
                Volume bundled = new Volume(this, entries.size() > 1);
                entries.forEach(entry -> attempt(entry.where(), () -> read(Spool.withHead(entry), bundled)));
                bundled.finish();
            }
        }
    }

    private Containers.EntryVisitor visitor(Volume volume, Spool spool) {
        return new Containers.EntryVisitor() {
            @Override
            public boolean visit(FileEntry entry) throws IOException {
                Optional<String> partOf = entry.bundled() ? Layout.volumeOf(entry.name()) : Optional.empty();
                if (partOf.isPresent()) {
                    spool.add(partOf.get(), entry);
                } else {
                    read(entry, volume);
                }
                return true;
            }

            @Override
            public void failed(String where, IOException cause) {
                skipped(where, reason(cause));
            }
        };
    }

    private void read(FileEntry entry, Volume volume) throws IOException {
        Optional<Format> format = Format.of(entry);
        if (Layout.isAttachment(entry.name())) {
            skipped(entry.where(), Archives.ATTACHMENT);
        } else if (format.isPresent()) {
            volume.nextFile();
            format.get().read(entry, volume);
        } else {
            skipped(entry.where(), entry.head().isEmpty() ? "empty" : Archives.NOT_MAIL);
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private void attempt(String where, Step step) {
        try {
            step.run();
        } catch (Abort abort) {
            throw abort;
        } catch (IOException | RuntimeException e) {
            skipped(where, reason(e));
        }
    }

    static String reason(Exception fault) {
        if (fault instanceof EOFException) {
            return "cut off before its end";
        }
        if (fault instanceof AccessDeniedException) {
            return "no permission to read it";
        }
        if (fault instanceof NoSuchFileException) {
            return "no such file";
        }
        if (fault instanceof IOException) {
            return Objects.requireNonNullElse(fault.getMessage(), "damaged");
        }
        return OWN_FAULT + " (" + fault + ")";
    }

    @Override
    public void mail(Copy copy) {
        deliver(() -> sink.mail(copy));
    }

    @Override
    public void skipped(String where, String reason) {
        deliver(() -> sink.skipped(where, reason));
    }

    private static void deliver(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            throw new Abort(e);
        }
    }
}
