package org.fabriclore.extract.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers signs into the ports of each node, and judges those. A port is the line of each of its signs, by name. */
final class Ports {
    private static final String HEADING = "port";
    private static final String DOWN = "down";
    private static final String INIT = "init";
    private static final String UP = "up";
    private static final String ONE_LANE = "one lane";
    private static final Set<String> STATES = Set.of(DOWN, INIT, UP);

    private Ports() {}

    static List<StateFault> faults(List<Sighted> signs) {
        List<StateFault> faults = new ArrayList<>();
        for (List<Sighted> node : byNode(signs)) {
            List<Map<String, String>> ports = portsOf(node);
            // A second port is often left without a cable.
            if (!ports.isEmpty() && ports.stream().allMatch(port -> port.containsKey(DOWN))) {
                faults.add(new StateFault("port-down", ports.get(0).getOrDefault(DOWN, "")));
            }
            for (Map<String, String> port : ports) {
                if (port.containsKey("ethernet")) {
                    continue;
                }
                if (port.containsKey(INIT)) {
                    faults.add(new StateFault("no-subnet-manager", port.get(INIT)));
                } else if (port.containsKey(UP) && port.containsKey(ONE_LANE) && !port.containsKey("no lid")) {
                    faults.add(new StateFault("narrow-link", port.get(ONE_LANE)));
                }
            }
        }
        return faults;
    }

    /** A number that stands before one line only is that line's number, and no rank. */
    private static List<List<Sighted>> byNode(List<Sighted> signs) {
        Map<String, Long> lines = signs.stream().collect(Collectors.groupingBy(Sighted::source, Collectors.counting()));
        return List.copyOf(signs.stream()
                .collect(Collectors.groupingBy(
                        sign -> sign.source().matches("\\d+:") && lines.getOrDefault(sign.source(), 0L) == 1
                                ? ""
                                : sign.source(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }

    /** Those with a state. One begins at its heading or, where grep left none, at a second state. */
    private static List<Map<String, String>> portsOf(List<Sighted> node) {
        List<Map<String, String>> ports = new ArrayList<>();
        Map<String, String> port = new HashMap<>();
        for (Sighted sign : node) {
            boolean state = STATES.contains(sign.name());
            if (sign.name().equals(HEADING) || (state && STATES.stream().anyMatch(port::containsKey))) {
                port = new HashMap<>();
            }
            port.putIfAbsent(sign.name(), sign.line());
            if (state) {
                ports.add(port);
            }
        }
        return ports;
    }
}
