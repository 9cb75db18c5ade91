package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.fabriclore.text.Text;

/** Finds the messages of a text that may be errors, in one pass, and tries on each the wordings that begin in it. */
final class Wordings {

    record Match(KnownError error, MatchResult at) {}

    record Cued(Message message, List<Match> matches) {

        boolean headsTrace() {
            return matches.stream().anyMatch(match -> match.error().hasTrace());
        }
    }

    /** For each cue of a known error, that error. The cues that only pick a message follow these. */
    private final List<KnownError> owners = new ArrayList<>();

    private final PhraseFinder cues;

    Wordings(List<KnownError> errors, List<String> moreCues) {
        List<String> phrases = new ArrayList<>();
        for (KnownError error : errors) {
            for (String cue : new LinkedHashSet<>(error.cues())) {
                phrases.add(cue);
                owners.add(error);
            }
        }
        Stream.of(GeneralRule.CUES, Errno.texts(), moreCues).forEach(phrases::addAll);
        cues = new PhraseFinder(phrases);
    }

    /** In the order of the text. The first paragraph of a help block is one message, with or without a cue. */
    List<Cued> in(Text lines, HelpBlocks blocks, Edition edition) {
        List<PhraseFinder.Hit> hits = cues.in(lines.written());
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
}
