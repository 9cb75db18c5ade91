package org.fabriclore.index;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.LogLine;
import org.fabriclore.text.Block;
import org.fabriclore.text.Zone;

/** What of a thread's errors and logs is indexed, for the error facet and for matching pastes. */
public final class ErrorTerms {

    private static final long FNV_PRIME = 0x100000001b3L;
    private static final Pattern NUMBER = Pattern.compile("0x\\p{XDigit}++|\\p{XDigit}{8,}+|\\d++");

    private final Set<String> terms = new HashSet<>();
    private final Set<String> functions = new HashSet<>();

    private ErrorTerms() {}

    static void add(ThreadStudy study, ThreadDocument.Fields fields) {
        ErrorTerms found = new ErrorTerms();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < study.mails().size(); i++) {
            MailStudy mail = study.mails().get(i);
            for (Failure failure : mail.failures()) {
                if (failure.fallout()) {
                    found.terms.add(asFallout(failure));
                } else {
                    fields.keyword(Field.ERROR, failure.id());
                }
                if (seen.add(failure.id())) {
                    fields.text(Field.ERRORS, failure.line());
                    fields.text(Field.ERROR_TITLES, failure.title());
                }
                LogLine line = LogLine.of(failure);
                if (i == 0) {
                    fields.terms(Field.OPENING_ERRORS, wording(line));
                }
                found.addLine(line);
                found.addTrace(failure.frames());
            }
            found.addLog(logsOf(mail));
        }
        fields.terms(Field.FRAMES, String.join(" ", found.functions));
        fields.terms(Field.LOGS, String.join(" ", found.terms));
    }

    private static String logsOf(MailStudy mail) {
        StringBuilder logs = new StringBuilder();
        for (Block block : mail.body().blocks()) {
            if (block.zone() == Zone.LOG) {
                logs.append(mail.body().text(), block.start(), block.end()).append('\n');
            }
        }
        return logs.toString();
    }

    private void addLog(String log) {
        List<String> trace = new ArrayList<>();
        for (LogLine line : LogLine.in(log, 0, log.length())) {
            addLine(line);
            if (line.role() == LogLine.Role.FRAME && line.function() != null) {
                trace.add(line.function());
            }
        }
        addTrace(trace);
    }

    private void addTrace(List<String> trace) {
        functions.addAll(trace);
        terms.addAll(pairs(trace));
    }

    private void addLine(LogLine line) {
        if (line.words().isEmpty()) {
            return;
        }
        if (line.function() != null) {
            functions.add(line.function());
        }
        if (line.role() != LogLine.Role.OTHER) {
            terms.add(verbatim(line));
        }
        if (line.role() == LogLine.Role.TROUBLE) {
            terms.add(shape(line));
        }
        if (!line.isFrame() && terms.add(wording(line))) {
            terms.addAll(pairs(line.words()));
        }
    }

    /** The error where it only follows from another, and so is not in the facet. */
    public static String asFallout(Failure failure) {
        return term(hash('f', failure.id()));
    }

    /** The line to the letter, but for spaces. A frame's offsets are equal only in the same build. */
    public static String verbatim(LogLine line) {
        return term(hash('v', line.text()));
    }

    /** The line with all its punctuation, but without numbers and addresses. */
    public static String shape(LogLine line) {
        return term(hash('s', NUMBER.matcher(line.text()).replaceAll("")));
    }

    /** The line as every machine prints it. */
    public static String wording(LogLine line) {
        long hash = 'w';
        for (String word : line.words()) {
            hash = hash(hash, word);
        }
        return term(hash);
    }

    /** Neighbouring words, or a function and its caller. Pairs still meet when a line is cut short or reworded. */
    public static List<String> pairs(List<String> words) {
        List<String> pairs = new ArrayList<>();
        for (int i = 1; i < words.size(); i++) {
            pairs.add(term(hash(hash('p', words.get(i - 1)), words.get(i))));
        }
        return pairs;
    }

    private static long hash(long seed, String text) {
        long hash = seed * FNV_PRIME;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != ' ') {
                hash = (hash ^ text.charAt(i)) * FNV_PRIME;
            }
        }
        return hash;
    }

    /** Forty bits keep the terms short, and a chance meeting moves a rank by one term's worth at most. */
    private static String term(long hash) {
        return Long.toString((hash * 0x9e3779b97f4a7c15L) >>> 24, 32);
    }
}
