package org.fabriclore.extract.errors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class FailuresTest {

    static List<String> signatures(String text) {
        return Failures.in(text).stream()
                .filter(failure -> !failure.fallout())
                .map(Failure::signature)
                .toList();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/errors/signatures.txt", delimiterString = " :: ", quoteCharacter = '§')
    void namesWhatProgramsPrint(String signature, String printed) {
        String text = printed.replace("\\n", "\n");
        assertThat(signatures(text)).containsExactly(signature);
        assertThat(signatures("It stops with this:\n\n> " + text.replace("\n", "\n> ") + "\n\nAny idea?\n"))
                .containsExactly(signature);

        Failure failure = Failures.in(text).get(0);
        assertThat(List.of(failure.id(), failure.signature(), failure.title()))
                .allSatisfy(typed -> assertThat(Failures.idOf(typed)).contains(failure.id()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "No \"error polling HP CQ with -2 errno says Success\" errors seen.",
                "We did not see IBV_WC_RETRY_EXC_ERR after the upgrade.",
                "If the peer is gone you would get IBV_WC_RETRY_EXC_ERR.",
                "RDMA/foo: Reserve an entry to avoid local length error",
                "+\tpr_err(\"failed to create QP: %d\\n\", ret);",
                "\tcase IB_WC_RETRY_EXC_ERR:",
                "\t{ FOO_WC_LOC_LEN_ERR, IB_WC_LOC_LEN_ERR },",
                "foo: fix error handling in foo_probe()",
                "I think the switch failed, but we cannot be sure of it.",
                "[   12.000001] eth0: 0 errors, no failures",
                "[   12.000001] siw0: QP[1] siw_qp_modify: state: CLOSING => ERROR",
                "[n1:4711] *** End of error message ***",
                "We would print \"frobd: cannot open the table\" in that case.",
                "fatal: corrupt patch at line 26",
                "wc.status=0, wc.opcode=1",
                ""
            })
    void talkAndCodeAndGoodNewsAreNoErrors(String text) {
        assertThat(Failures.in(text)).isEmpty();
    }

    @Test
    void flushesAreFalloutEvenWhereTheyArePrintedFirst() {
        List<Failure> failures = Failures.in("""
                [n1:77] error polling LP CQ with status WORK REQUEST FLUSHED ERROR status number 5 for wr_id 1
                [n2:78] error polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 2
                """);
        assertThat(failures)
                .extracting(Failure::signature)
                .containsExactly("completion status 12", "completion status 5");
        assertThat(failures).extracting(Failure::fallout).containsExactly(false, true);
    }

    @Test
    void complaintsThatFollowAKnownFailureAreFallout() {
        String complaint = "[ 1.000002] frob: failed to bring up the gateway\n";
        assertThat(signatures("[ 1.000001] frob: ib_create_qp failed: -12\n" + complaint))
                .containsExactly("Cannot create QP (ENOMEM)");
        assertThat(signatures(complaint)).containsExactly("frob: failed to bring up the gateway");
    }

    @Test
    void aWarningInPlumbingIsVagueUntilItsCallerIsKnown() {
        String head = "WARNING: CPU: 1 PID: 7 at kernel/locking/mutex.c:9 __mutex_lock+0x1/0x2\n";
        assertThat(Failures.in(head).get(0).vague()).isTrue();
        assertThat(Failures.in(head + " foo_close+0x1/0x2").get(0).vague()).isFalse();
    }

    @Test
    void aSpanCoversTheErrorAndALineDropsItsStampAndWraps() {
        String text =
                "Hello,\n\n> Mar  2 09:00:00 n1 kernel: foo_core: failed to map the doorbell page of\n> the second port: -12\n\nBye";
        Failure failure = Failures.in(text).get(0);
        assertThat(failure.line()).isEqualTo("foo_core: failed to map the doorbell page of the second port: -12");
        assertThat(text.substring(failure.start(), failure.end()))
                .startsWith("foo_core")
                .endsWith("-12");
    }

    @Test
    void aKernelReportIsNamedAfterItsFirstTellingFunction() {
        String report = """
                [ 9.000001] refcount_t: underflow; use-after-free.
                [ 9.000002] WARNING: CPU: 1 PID: 7 at lib/refcount.c:28 refcount_warn_saturate+0xba/0x110
                [ 9.000003] Call Trace:
                [ 9.000004]  ? stale_helper+0x1/0x2
                [ 9.000005]  foo_put_qp.isra.3+0x1a/0x40 [foo]
                [ 9.000006]  foo_close drivers/foo/main.c:12 [inline]
                [ 9.000007]  process_one_work+0x1/0x2
                [ 9.000008] Kernel panic - not syncing: panic_on_warn set ...
                """;
        assertThat(signatures(report)).containsExactly("refcount_t: underflow in foo_put_qp");
        assertThat(Failures.in(report).get(0).frames()).containsExactly("foo_put_qp", "foo_close");
    }

    @Test
    void aTraceGoesOnBelowARegisterDump() {
        String report = "BUG: soft lockup - CPU#1 stuck for 22s!\n" + " dump_stack+0x1/0x2\n".repeat(6)
                + "RAX: 0000000000000000 RBX: 0000000000000001\n".repeat(8) + " foo_poll+0x1/0x2\n";
        assertThat(signatures(report)).containsExactly("Soft lockup in foo_poll");
    }

    @Test
    void theHeadsOfInlinedFunctionsShareOneTrace() {
        String report = "BUG: KASAN: use-after-free in atomic_read include/linux/atomic.h:3 [inline]\n".repeat(7)
                + "Call Trace:\n foo_poll+0x1/0x2\n";
        assertThat(signatures(report)).containsExactly("KASAN: use-after-free in foo_poll");
    }

    @Test
    void aRoutineComplaintIsAnErrorWhereThereIsNoOther() {
        assertThat(signatures("[ 0.100001] ACPI Error: No handler for Region [SYSI]"))
                .hasSize(1);
    }

    @Test
    void aCrashIsVagueUntilItHasATrace() {
        String crash = "[n1:4711] Signal: Segmentation fault (11)\n";
        Failure traced = Failures.in(
                        crash
                                + "[n1:4711] [ 0] /lib/libc.so.6(memcpy+0x1c) [0x7f01]\n[n1:4711] [ 1] ./app(pack_halo+0x2f) [0x4005]")
                .get(0);
        assertThat(traced.signature()).isEqualTo("Segmentation fault in pack_halo");
        assertThat(traced.vague()).isFalse();
        assertThat(Failures.in(crash).get(0).vague()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[ 4711.000001] foo_core 0000:0b:00.0: foo_open_channel:57:(pid 13): failed to lock the gateway, err -13",
                "Mar  2 09:00:00 n1 kernel: BUG: KASAN: slab-use-after-free in foo_release_channel+0x64/0x57f [foo]"
            })
    void aLineCutAtAnyColumnKeepsItsSignature(String line) {
        for (int width = 34; width < 54; width++) {
            String cut = line.replaceAll("(.{1," + width + "})", "> $1\n");
            assertThat(signatures(cut)).as(cut).hasSize(1).isEqualTo(signatures(line));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"error: ", "a", "/a", "[1:", "a.b-", "0:", "failed -1 ", "\n", "> ", "ERR", "(", "f+0x1 "})
    void aHugeLineDoesNotOverflowTheStackOrHideTheNextError(String piece) {
        String text = "[ 1.000000] x: failed " + piece.repeat(200_000 / piece.length()) + "\n\n[n1:7] wc.status=12";
        assertThat(signatures(text)).contains("completion status 12");
    }

    @Test
    void aStormOfOneMessageDoesNotHideItsNextErrno() {
        StringBuilder storm = new StringBuilder();
        for (int page = 0; page < 100; page++) {
            storm.append("[ 1.000001] frob: failed to map page ").append(page).append(", err -12\n");
        }
        assertThat(signatures(storm + "[ 1.000002] frob: failed to map page 7, err -22"))
                .containsExactly("frob: failed to map page * (ENOMEM)", "frob: failed to map page * (EINVAL)");
    }

    @Test
    void aBlankNamesNoError() {
        assertThat(Failures.idOf(" ")).isEmpty();
    }
}
