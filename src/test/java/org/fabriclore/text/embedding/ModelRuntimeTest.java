package org.fabriclore.text.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ModelRuntimeTest {

    @Test
    @Timeout(120)
    void aCallThatIsUnderWayOutlivesTheSignalToStop(@TempDir Path folder) throws Exception {
        TestHome home = new TestHome(folder);
        try (ChildProcess child = new ChildProcess(LoadsWhileStopping.class, home, "cd '" + folder + "'")) {
            assertThat(child.nextLine()).isEqualTo("inside");
            child.terminate();

            Run run = child.finish();
            assertThat(run.out()).isEqualTo("3 inputs");
            assertThat(run.status()).isEqualTo(143);
        }
    }

    static final class LoadsWhileStopping {
        public static void main(String[] args) throws Exception {
            CompletableFuture<Void> stopping = new CompletableFuture<>();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stopping.complete(null)));
            new ModelRuntime().run(environment -> {
                System.out.println("inside");
                stopping.join();
                // The library's own hook gets time to do its harm.
                LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
                System.out.println(Embedder.open(environment).getNumInputs() + " inputs");
                return "";
            });
            Thread.currentThread().join();
        }

        private LoadsWhileStopping() {}
    }
}
