package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.MatchResult;
import org.fabriclore.text.Text;

/** Finds the messages of a text that may be errors, in one pass, and tries on each the wordings that begin in it. */
final class Wordings {

    record Match(KnownError error, MatchResult at) {}

    record Cued(Message message, List<Match> matches) {

        boolean headsTrace() {
            return matches.stream().anyMatch(match -> match.error().hasTrace());
        }
    }

    private static final int EXACT_LENGTH = 16;

    /** For each cue of a known error, that error. The cues that only pick a message follow these. */
    private final List<KnownError> owners = new ArrayList<>();

    private final PhraseFinder cues;

    /** The last of the cues. Their letters are common in prose, so they count only as they are written. */
    private final List<String> exactCues;

    private final int firstExact;

    Wordings(List<KnownError> errors, List<String> exactCues) {
        List<String> phrases = new ArrayList<>();
        for (KnownError error : errors) {
            for (String cue : new LinkedHashSet<>(error.cues())) {
                phrases.add(cue);
                owners.add(error);
            }
        }
        phrases.addAll(ErrorWords.list("cues"));
        phrases.addAll(Errno.texts());
        firstExact = phrases.size();
        phrases.addAll(exactCues);
        this.exactCues = exactCues;
        cues = new PhraseFinder(phrases);
    }

    /** In the order of the text. The first paragraph of a help block is one message, with or without a cue. */
    List<Cued> in(Text lines, HelpBlocks blocks, Edition edition) {
        List<PhraseFinder.Hit> hits = cues.in(lines.written());
        hits.removeIf(hit -> hit.phrase() >= firstExact
                && !standsAt(exactCues.get(hit.phrase() - firstExact), lines.written(), hit.start()));
        blocks.all()
                .forEach(block -> hits.add(new PhraseFinder.Hit(
                        owners.size(), lines.get(block.first()).start())));
        // Of two wordings that begin together, the one that the table lists first wins.
        hits.sort(Comparator.comparingInt(PhraseFinder.Hit::start).thenComparingInt(PhraseFinder.Hit::phrase));
        List<Cued> messages = new ArrayList<>();
        int floor = 0;
        for (int i = 0; i < hits.size(); ) {
            int index = lines.indexAt(hits.get(i).start());
            HelpBlocks.Extent block = blocks.around(index);
            Message message = block != null && index <= block.headlineEnd() && floor <= block.first()
                    ? new Message(lines, block.first(), block.headlineEnd())
                    : Message.around(lines, index, floor, edition);
            List<Match> matches = new ArrayList<>();
            for (; i < hits.size() && lines.indexAt(hits.get(i).start()) <= message.lastLine(); i++) {
                PhraseFinder.Hit hit = hits.get(i);
                int position = message.positionOf(hit.start());
                if (hit.phrase() < owners.size() && position >= 0) {
                    KnownError error = owners.get(hit.phrase());
                    error.matchAt(message, position).ifPresent(at -> matches.add(new Match(error, at)));
                }
            }
            messages.add(new Cued(message, matches));
            floor = message.lastLine() + 1;
        }
        return messages;
    }

    /** A hit begins at the cue's first letter. A long cue may be wrapped further on. */
    private static boolean standsAt(String cue, String text, int firstLetter) {
        int marks = 0;
        while (!Character.isLetter(cue.charAt(marks))) {
            marks++;
        }
        return text.regionMatches(firstLetter - marks, cue, 0, Math.min(cue.length(), EXACT_LENGTH));
    }
}
