package org.fabriclore.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fabriclore.ingest.Receipt;

/** Says what an ingest or sync did. */
public record ReceiptPrinter(Terminal terminal) {
    /** A web archive has thousands of images and attachments; a few names show what they are. */
    private static final int NAMED_FOR_EACH_REASON = 10;

    public void print(Receipt receipt, boolean nameAll) {
        Map<String, List<String>> skipped = new TreeMap<>();
        Stream.concat(receipt.refused().stream(), receipt.unread().stream())
                .forEach(skip -> skipped.computeIfAbsent(skip.reason(), any -> new ArrayList<>())
                        .add(skip.place()));
        skipped.forEach((reason, places) -> {
            int named = nameAll ? places.size() : Math.min(places.size(), NAMED_FOR_EACH_REASON);
            places.subList(0, named).forEach(place -> terminal.tell("Skipped " + place + ": " + reason));
            if (named < places.size()) {
                terminal.tell("Skipped " + (places.size() - named) + " more: " + reason + " (--verbose names them)");
            }
        });
        terminal.line(String.format(
                Locale.ROOT,
                "%,d added, %,d already known, %,d skipped. The archive holds %s.",
                receipt.added(),
                receipt.known(),
                receipt.refused().size() + receipt.unread().size(),
                ResultPrinter.count(receipt.total(), "mail")));
        skipped.forEach((reason, places) -> terminal.line("  ", places.size(), " skipped: ", reason));
    }
}
