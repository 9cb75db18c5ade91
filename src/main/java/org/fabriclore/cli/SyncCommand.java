package org.fabriclore.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.fabriclore.cli.terminal.ReceiptPrinter;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.SyncProgress;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.corpus.KnownList;
import org.fabriclore.corpus.Origin;
import org.fabriclore.ingest.Receipt;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.sync.Manners;
import org.fabriclore.sync.Sync;
import org.fabriclore.sync.SyncPlan;
import org.fabriclore.sync.SyncReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sync",
        description = "Fetch list archives from the web, and add what is new. A sync that is broken off resumes.",
        footer = {
            "%n  fabriclore sync mvapich-discuss",
            "  fabriclore sync --url https://lists.example.org/pipermail/ib-users/ --list ib-users"
        })
final class SyncCommand implements Callable<Integer> {

    private static final int LONGEST_DELAY_SECONDS = 600;

    @Parameters(paramLabel = "LIST", description = "Default: every list that --show names.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "The front page of a pipermail, Hypermail or MHonArc archive. It is remembered.")
    private @Nullable String url;

    @Option(names = "--list", paramLabel = "NAME", description = "The name of the list at --url.")
    private @Nullable String list;

    @Option(names = "--delay", paramLabel = "SECONDS", description = "The pause between two requests. Default: 1.")
    private double delay = 1;

    @Option(names = "--recheck", description = "Ask again for months that are over, and for pages that were missing.")
    private boolean recheck;

    @Option(names = "--show", description = "Print the lists and their addresses, and fetch nothing.")
    private boolean show;

    @Option(names = "--verbose", description = "Name every skipped file.")
    private boolean verbose;

    private final Workspace workspace;

    SyncCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Integer call() throws IOException {
        Terminal terminal = workspace.terminal();
        List<KnownList> chosen = chosen();
        if (show) {
            chosen.forEach(each -> each.urls().forEach(address -> terminal.line(each.name(), "\t", address)));
            return 0;
        }
        List<String> incomplete = new ArrayList<>();
        for (KnownList each : chosen) {
            if (!sync(each)) {
                incomplete.add(each.name());
            }
            terminal.out().flush();
        }
        workspace.fillVectors();
        if (!incomplete.isEmpty()) {
            terminal.tell("fabriclore: Not complete: " + String.join(", ", incomplete)
                    + ". What was fetched is kept, and the next sync goes on from there.");
        }
        return incomplete.isEmpty() ? 0 : 1;
    }

    private List<KnownList> chosen() throws IOException {
        if (!(delay >= 0 && delay <= LONGEST_DELAY_SECONDS)) {
            throw new BadRequest("--delay takes 0 to " + LONGEST_DELAY_SECONDS + " seconds.");
        }
        if ((url == null) != (list == null) || (url != null && !names.isEmpty())) {
            throw new BadRequest("Give either names of lists, or both --url and --list.");
        }
        try {
            if (url == null || list == null) {
                return SyncPlan.of(workspace.home().corpus()).select(names);
            }
            String address = Sync.normalize(url);
            return List.of(new KnownList(new Origin(list, true, address).list(), List.of(address), List.of()));
        } catch (IllegalArgumentException e) {
            throw new BadRequest(String.valueOf(e.getMessage()));
        }
    }

    /** Each list is indexed before the next is fetched, which can take hours. Returns whether nothing failed. */
    private boolean sync(KnownList known) throws IOException {
        Terminal terminal = workspace.terminal();
        Updater updater = workspace.updater();
        Manners manners = Manners.of(Duration.ofMillis(Math.round(delay * 1000)), workspace.environment());
        List<SyncReport> reports = new ArrayList<>();
        Receipt receipt = updater.take(intake -> {
            for (String address : known.urls()) {
                terminal.tell("Syncing " + known.name() + " from " + address);
                SyncReport report = new Sync(updater.home().corpus(), manners, recheck, new SyncProgress(terminal))
                        .mirror(known.name(), address);
                report.failures().forEach(failure -> terminal.tell("Failed: " + failure));
                reports.add(report);
            }
            intake.include(known.name());
        });
        if (receipt.added() > 0 || reports.stream().anyMatch(SyncReport::found)) {
            terminal.line(
                    known.name(),
                    ": ",
                    ResultPrinter.count(
                            reports.stream().mapToInt(SyncReport::stored).sum(), "file"),
                    " new or changed, in ",
                    ResultPrinter.count(
                            reports.stream().mapToInt(SyncReport::requests).sum(), "request"),
                    ".");
            new ReceiptPrinter(terminal).print(receipt, verbose);
        }
        return reports.stream().allMatch(report -> report.failures().isEmpty());
    }
}
