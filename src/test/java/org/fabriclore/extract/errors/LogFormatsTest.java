package org.fabriclore.extract.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.extract.errors.FailuresTest.signatures;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.rules.Examples;
import org.fabriclore.rules.Examples.Example;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogFormatsTest {

    private static final String RULE = "-".repeat(74) + "\n";
    private static final String BLOCK = RULE + """
            The frob BTL found that two hosts disagree on the size of
            its buffers. The job cannot go on.

              Local host: alpha
              Component:  frob
            """ + RULE;
    private static final String STACK = """
            Fatal error in PMPI_Init: Other MPI error, error stack:
            MPID_Init(139)......: channel initialization failed
            MPIDI_frob_init(149): no frob card on this node
            """;

    static List<Example> examples() {
        return Examples.in("errors/formats");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void thisVeryFormatReadsItsExample(Example example) {
        assertThat(signatures(example.text()))
                .isEqualTo(example.result().equals("no error") ? List.of() : List.of(example.result()));
        assertThat(example.text().replace('\n', ' ').replaceFirst("^2020\\S+ \\S+ ", ""))
                .containsPattern(Pattern.compile(example.pattern()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "12: ",
                "[3] ",
                "[1,7]<stderr>:",
                "[rank3]: ",
                "[default0]:[rank3]: ",
                "Tue Apr 10 02:29:25 2018[1,383]<stderr>:",
                "2019-06-02T16:13:44.884Z: [1,12]<stdout>:",
                "2024-03-02T09:00:00.123456789Z stderr F ",
                "2024-03-02T09:00:00.1234567Z ",
                "worker_1  | ",
                "(Trainer pid=4711, ip=192.0.2.1) ",
                "192.0.2.1: ",
                "[pod/job-0/main] "
            })
    void aLaunchersPrefixChangesNoSignature(String prefix) {
        for (String log : List.of(BLOCK, STACK, "frobd: cannot open the lease table: Permission denied")) {
            String labelled = log.lines().map(line -> prefix + line + "\n").collect(Collectors.joining());
            assertThat(signatures(labelled)).as(labelled).hasSize(1).isEqualTo(signatures(log));
        }
    }

    @Test
    void aHelpBlockIsNamedByItsHeadlineAndTheFieldsThatAreNoHosts() {
        assertThat(signatures(BLOCK + "Then the job is gone and the MPI processes with it.\n"))
                .containsExactly(
                        "Open MPI: The frob BTL found that two hosts disagree on the size of its buffers: frob");
    }

    @Test
    void aHelpMessageWithoutItsDashesKeepsItsName() {
        String message =
                "A request was made to bind to frobs, but an appropriate target could not\nbe found on node n1.\n";

        assertThat(signatures(message)).hasSize(1).isEqualTo(signatures(RULE + message + RULE));
    }

    @Test
    void whatAWarningsBlockTriedInVainIsNoFailure() {
        String block = RULE + """
The frob BTL attempted to open the following libraries,
but each of them failed.  Frob support is disabled.
libfrob.so.1: cannot open shared object file: No such file or directory
""" + RULE;

        assertThat(Failures.in(block)).singleElement().matches(Failure::warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
[n1:7] PMIX ERROR: NO-PERMISSIONS in file gds_shmem.c at line 1|[n2:8] PMIX ERROR: PMIX_ERR_NO_PERMISSIONS in file ../gds_shmem2.c at line 9
NCCL WARN Call to recv failed : Broken pipe|NCCL WARN Call to recv from 192.0.2.1<4000> failed : Broken pipe
NCCL WARN frobInit() failed: no licence|NCCL WARN frobInit_v2() failed: no licence
RuntimeError: Store is gone|torch.distributed.DistStoreError: Store is gone
[n1:7:0] a.c:1 UCX ERROR too many frobs|[n1:7:0] a.c:1 UCX ERROR too many frobs (3 free of 2048)
[n1:7:0] a.c:1 UCX ERROR frob failed (a.c:1:open_frob:Bad address)|[n1:7:0] a.c:1 UCX ERROR frob failed (b.c 9 new_frob Bad address)
""")
    void twoReleasesPrintOneFailure(String older, String newer) {
        assertThat(signatures(older)).hasSize(1).isEqualTo(signatures(newer));
    }

    @Test
    void otherRowsOfDashesFrameNoHelpBlock() {
        assertThat(Failures.in("-".repeat(64) + "\nFixes for the DMA mapping of the job queue\n"))
                .isEmpty();
        assertThat(Failures.in(RULE + "This message is for the sole use of its recipient.\n" + RULE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
            libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.|Couldn't create CQ|1
            libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.|[n1:7] wc.status=12|2
            libibverbs: Warning: couldn't load driver 'a': liba.so: cannot open shared object file: No such file or directory|[n1:7] wc.status=12|2
            libibverbs: Warning: no userspace device-specific driver found for uverbs0|No IB devices found|1
            WARNING: There was an error initializing an OpenFabrics device.|MPI_ABORT was invoked on rank 3|2
            [n1:7:0] mpool.c:43 UCX WARN object was not returned to its pool|frobd: cannot open its table: Permission denied|2
            n1:7:7 [0] NCCL INFO libnccl-net.so: cannot open shared object file|n1:7:7 [0] a.cc:1 NCCL WARN Ring does not loop back|2
            [n1:7] PMIX ERROR: NOT-FOUND in file ptl.c at line 1|There are not enough slots available in the system|2
            Primary job terminated normally, but 1 process returned|ValueError: the mesh has no cells|2
            Primary job terminated normally, but 1 process returned|mpirun noticed that process rank 0 with PID 1 on node n1 exited on signal 9 (Killed).|2
            RuntimeError: NCCL error in: a.cpp:9, internal error|n1:7:7 [0] a.cc:1 NCCL WARN Net : Connection closed by remote peer n2<4000>|2
            Couldn't read the frob table|Couldn't create CQ|1
            Couldn't read the frob table|ibv_create_cq failed: Invalid argument|2
            Couldn't read the frob table: Permission denied|ibv_create_cq failed: Invalid argument|1
            Couldn't read the frob table|[n1:7] wc.status=12|2
            [n1:7] frob_ucx.c:9 Error: the worker has no threads|No components were able to be opened in the pml framework.|1
            [n1:7] frob_ucx.c:9 Error: frob_connect failed|[1.000001] [n2:7:0] a.c:1 UCX ERROR frob segment is gone|2
            Couldn't read the frob table, using defaults|Couldn't create CQ|2
            frob.py:7: UserWarning: Failed to load the fast path: No such device|MPI_ABORT was invoked on rank 3|2
            [ 10.100000] frob: cannot open its table|[ 10.200000] Couldn't create CQ|1
            [ 10.100000] frob: cannot open its table|[ 55.200000] Couldn't create CQ|2
            [ 10.100000] frob: cannot open its table|[ 10.200000] BUG: KASAN: use-after-free in frob_close+0x1/0x2|2
            [ 10.100000] frob: interrupt took too long|[ 10.200000] frob: cannot open its table|2
            Too many cells for one rank|MPI_ABORT was invoked on rank 3|1
            Too many cells for one rank|Couldn't create CQ|2
            STOP read_mesh: the number of tasks must be a square|MPI_ABORT was invoked on rank 3|1
            ./a.out: libfrob.so.6: version FROB_2 not found (required by ./a.out)|srun: error: n1: task 0: Exited with exit code 1|1
            terminate called without an active exception|what():  connect [192.0.2.1]:3210: Connection refused|2
            KeyError: 'cells'|MPI_ABORT was invoked on rank 3|1
            Second run failed on startup:|MPI_ABORT was invoked on rank 3|2
            My second run failed on startup.|MPI_ABORT was invoked on rank 3|2
            """)
    void theCauseLeads(String first, String second, int leader) {
        Failure leading = Failures.leading(Failures.in(first + "\n" + second)).orElseThrow();
        assertThat(leading.start() > first.length() ? 2 : 1).isEqualTo(leader);
    }

    @Test
    void aHelpBlockLeadsBeforeTheLineThatItExplains() {
        String line = "[n1:7] frob_init: Operation failed\n";

        assertThat(Failures.leading(Failures.in(line + BLOCK)).orElseThrow().start())
                .isGreaterThan(line.length());
    }

    @Test
    void anExceptionLeadsFromAfarButAComplaintDoesNot() {
        String rest = "\nstep done".repeat(6) + "\nCouldn't create CQ";

        assertThat(Failures.leading(Failures.in("ValueError: the mesh has no cells" + rest)))
                .map(Failure::signature)
                .contains("ValueError: the mesh has no cells");
        assertThat(Failures.leading(Failures.in("Couldn't read the frob table" + rest)))
                .map(Failure::signature)
                .contains("Cannot create CQ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Frobbing failed on the second mesh", "Unsupported mesh type"})
    void aBareLineIsAnErrorInALogButNotInAMail(String line) {
        String text = "Reading input\n" + line + "\n";

        assertThat(Failures.inLog(text)).extracting(Failure::signature).containsExactly(line);
        assertThat(Failures.in(text)).isEmpty();
        assertThat(Failures.in(text + "\nMPI_ABORT was invoked on rank 3")).hasSize(1);
    }

    @Test
    void aTypedCommandIsNoPartOfItsOutput() {
        assertThat(Failures.inLog("""
                        ann@alpha:~/projects/frob-1.6.1$ build/bin/frob --provider verbs --all
                        open_mesh (70): open error (No such file or directory)
                        """))
                .extracting(Failure::line)
                .containsExactly("open_mesh (70): open error (No such file or directory)");
    }

    @Test
    void mpichsComplaintOfItsOwnErrorCodeGivesWayToTheStack() {
        assertThat(Failures.leading(Failures.inLog("Invalid error code (-2) (error ring index 127 invalid)\n" + STACK)))
                .map(Failure::signature)
                .contains("MPICH: no frob card on this node");
    }

    @Test
    void mpichsComplaintOfAnErrorClassIsThatOfACode() {
        assertThat(signatures("INTERNAL ERROR: Invalid error class (66) encountered while returning from\n"))
                .containsExactly("MPICH: an inner error has no valid code");
    }

    @Test
    void aStackWithoutACauseGivesWayToAKnownErrorBelowIt() {
        String stack = """
                Fatal error in MPI_Init: Internal MPI error!, error stack:
                MPID_Init(395).......: channel initialization failed
                (unknown)(): Internal MPI error!
                """;

        assertThat(Failures.leading(Failures.inLog(stack)))
                .map(Failure::signature)
                .contains("MPICH: error in MPID_Init");
        assertThat(Failures.leading(Failures.inLog(stack + "\nibv_create_cq() failed: Cannot allocate memory\n")))
                .map(Failure::signature)
                .contains("Cannot create CQ (ENOMEM)");
    }

    @Test
    void aHealthyLogHasNoBareError() {
        assertThat(Failures.inLog("""
                Iteration 3: error 1.2e-4
                Tests passed: 12, failed: 0
                100% tests passed, 0 tests failed out of 12
                Frob offload is not supported on this device
                Fast path not found, falling back to the slow one
                """)).isEmpty();
    }

    @Test
    void aStormIsReadOnlyAtItsStartButHidesNoOtherCode() {
        String storm = IntStream.range(0, 5000)
                .mapToObj(n -> "[n" + n + ":7] Got completion with error 5, dest rank=" + n + "\n")
                .collect(Collectors.joining());
        String log = storm + "[n9:7] Got completion with error 12, dest rank=3\n";

        assertThat(signatures(log)).containsExactly("completion status 12");
        assertThat(Failures.in(log).get(0).start()).isEqualTo(storm.length());
        assertThat(Failures.withoutStorms(log).lines().filter(line -> !line.isBlank()))
                .hasSizeLessThan(300);
    }
}
