package org.fabriclore.testing;

import java.util.List;

/** Invented threads on different matters, to ask questions of. */
public final class Reports {
    public static final String RETRY = "error polling LP CQ with status RETRY EXCEEDED ERROR status number 12";

    /** Shares no telling word with the report that it means. */
    public static final String IN_OTHER_WORDS = "the computer gets too hot and switches itself off";

    public static final List<Letter> ALL = List.of(
            Letter.ask(
                            "heat",
                            "Server overheats and powers down",
                            "The fans are loud, the temperature climbs to 95 degrees and the machine shuts down.")
                    .on("2008-01-10"),
            Letter.ask(
                            "launch",
                            "mpirun hangs across nodes",
                            "With ConnectX-3 our jobs hang at launch on three nodes. On a single node they run.")
                    .by("Bo Builder")
                    .on("2009-01-10"),
            Letter.ask(
                            "finalize",
                            "Jobs hang at the end",
                            "Our jobs hang in MPI_Finalize on several nodes, when Lustre is busy. We have ConnectX-5.")
                    .by("Cy Closer")
                    .on("2010-01-10"),
            Letter.ask(
                            "cable",
                            "Failures since the recabling",
                            "After we moved the rack and swapped the cables, runs die with this:\n\n" + RETRY)
                    .by("Di Digger")
                    .on("2011-01-10"),
            Letter.ask(
                            "scale",
                            "Failures at scale",
                            "Only large alltoall runs with a thousand ranks die, under congestion:\n\n" + RETRY)
                    .by("Ed Eager")
                    .on("2012-01-10"),
            Letter.ask("patch", "[PATCH] core: tidy the node lookup", """
                            More jobs than two may use the table at start-up, so hang the nodes on a list.

                            --- a/core/nodes.c
                            +++ b/core/nodes.c
                            @@ -1,2 +1,2 @@
                            -int nodes;
                            +long nodes;
                            """)
                    .by("Flo Fixer")
                    .on("2013-01-10"));

    private Reports() {}
}
