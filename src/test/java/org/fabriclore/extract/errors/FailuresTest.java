package org.fabriclore.extract.errors;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailuresTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "error polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 77 opcode 0",
                "Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=3",
                "Got completion with error, code=VAPI_RETRY_EXC_ERR, vendor code=81",
                "[n1:10:0:10] ib_mlx5_log.c:139  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)",
                "NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129",
                "Failed status transport retry counter exceeded (12) for wr_id 2"
            })
    void everyLibraryNamesStatusTwelveAlike(String text) {
        assertThat(Failures.in(text)).extracting(Failure::signature).containsExactly("completion status 12");
    }
}
