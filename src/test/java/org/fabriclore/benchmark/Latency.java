package org.fabriclore.benchmark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Milliseconds for requests that are made once each, one after the other. */
record Latency(double median, double p95) implements Figure {
    interface Call<S> {
        Object with(S subject, String input) throws Exception;
    }

    static <S> Latency of(S subject, List<String> inputs, Call<S> call) throws Exception {
        return ofEach(List.of(subject), inputs, call).get(0);
    }

    /** The subjects take each input by turns, so that a drift in the machine's speed hits them alike. */
    static <S> List<Latency> ofEach(List<S> subjects, List<String> inputs, Call<S> call) throws Exception {
        double[][] millis = new double[subjects.size()][inputs.size()];
        for (int input = 0; input < inputs.size(); input++) {
            for (int subject = 0; subject < subjects.size(); subject++) {
                long start = System.nanoTime();
                call.with(subjects.get(subject), inputs.get(input));
                millis[subject][input] = (System.nanoTime() - start) / 1e6;
            }
        }
        List<Latency> latencies = new ArrayList<>();
        for (double[] times : millis) {
            Arrays.sort(times);
            latencies.add(new Latency(times[times.length / 2], times[times.length * 95 / 100]));
        }
        return latencies;
    }

    @Override
    public double value() {
        return median;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "median %.1f ms, p95 %.1f ms", median, p95);
    }
}
