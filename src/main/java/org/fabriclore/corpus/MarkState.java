package org.fabriclore.corpus;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The marks in force.
 *
 * @param accepted Message-IDs, latest first: of two in one thread, the later is the answer
 */
public record MarkState(List<String> accepted, Set<String> hidden) {

    public static MarkState of(List<Mark> marks) {
        List<String> accepted = new ArrayList<>();
        Set<String> hidden = new HashSet<>();
        for (Mark mark : marks) {
            String id = mark.messageId();
            switch (mark.action()) {
                case ACCEPT -> {
                    accepted.remove(id);
                    accepted.add(0, id);
                }
                case UNACCEPT -> accepted.remove(id);
                case HIDE -> hidden.add(id);
                case UNHIDE -> hidden.remove(id);
            }
        }
        return new MarkState(List.copyOf(accepted), Set.copyOf(hidden));
    }
}
