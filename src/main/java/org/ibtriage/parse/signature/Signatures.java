package org.ibtriage.parse.signature;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ibtriage.config.ConfigException;
import org.ibtriage.config.MetricNames;
import org.ibtriage.config.YamlFolder;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.log.MessageStarts;

/** The log messages that ibtriage knows. Immutable, and safe to share between threads. */
public final class Signatures {
    /**
     * Where two signatures fit a line, the earlier wins, so the files that belong to no one stack come last. A file that
     * is not listed comes before these.
     */
    private static final List<String> ORDER =
            List.of(("opensm ufm switch infiniband-diags ucx openmpi job nccl pytorch "
                            + "hpmpi mvapich dapl libfabric intelmpi psm mlx5 mlx4 qib-hfi1 ipoib pcie lustre gpfs "
                            + "rdma-storage gpu kernel slurm program verbs")
                    .split(" "));

    private record Place(SignatureSet stack, int index) {}

    private static final class BuiltIn {
        static final Signatures ALL = new Signatures(
                SignatureSet.builtInFiles().stream()
                        .sorted(Comparator.comparingInt(ORDER::indexOf))
                        .map(SignatureSet::builtIn)
                        .toList(),
                MetricNames.BUILT_IN);
    }

    private final List<SignatureSet> stacks;
    private final List<Place> places = new ArrayList<>();
    private final AnchorFilter filter;
    private final MetricNames metrics;

    private Signatures(List<SignatureSet> stacks, MetricNames metrics) {
        this.metrics = metrics;
        this.stacks = stacks;
        List<List<String>> anchors = new ArrayList<>();
        BitSet routine = new BitSet();
        for (SignatureSet stack : stacks) {
            anchors.addAll(stack.anchors());
            for (int index = 0; places.size() < anchors.size(); index++) {
                routine.set(places.size(), stack.isRoutine(index));
                places.add(new Place(stack, index));
            }
        }
        anchors.add(List.of(Recognition.LAST_MESSAGE));
        filter = new AnchorFilter(anchors, routine);
    }

    private Signatures(Signatures same, AnchorFilter filter) {
        this.stacks = same.stacks;
        this.metrics = same.metrics;
        this.places.addAll(same.places);
        this.filter = filter;
    }

    public static Signatures builtIn() {
        return BuiltIn.ALL;
    }

    /**
     * Adds the .yaml and .yml files of a folder, ahead of the signatures already here, and runs their samples.
     *
     * @throws SignatureException if a file has a mistake
     */
    public Signatures with(Path folder) {
        List<SignatureSet> added;
        MetricNames allMetrics;
        try {
            added = YamlFolder.files(folder).stream().map(SignatureSet::ofSite).toList();
            allMetrics = metrics.with(folder);
        } catch (ConfigException mistake) {
            throw new SignatureException(String.valueOf(mistake.getMessage()), mistake);
        }
        Signatures joined =
                new Signatures(Stream.concat(added.stream(), stacks.stream()).toList(), allMetrics);
        joined.refuseTwins();
        for (SignatureSet stack : added) {
            stack.signatures().forEach(signature -> Sample.of(signature).forEach(sample -> sample.check(joined)));
        }
        return joined;
    }

    /** Whether the line holds a message that some signature knows, other than one that is not understood. */
    public boolean matches(String line) {
        String text = Blanks.squeeze(line);
        List<SignatureLine> candidates = candidates(text);
        if (candidates.isEmpty()) {
            return false;
        }
        String message = Envelope.of(text).message();
        return candidates.stream()
                .filter(candidate -> !candidate.isCatchAll())
                .anyMatch(candidate -> candidate.part().pattern().find(message, 0, new HashMap<>()) != null);
    }

    /** The offsets, in rising order, at which lines would begin if this were a log that lost its line ends. */
    public List<Integer> messageStarts(String line) {
        return MessageStarts.in(line, this);
    }

    /** The fixed text of every message, which redaction must leave as it is. */
    public List<String> wording() {
        return all().stream()
                .flatMap(signature -> signature.parts().stream())
                .flatMap(part -> Stream.concat(
                        part.anchors().stream(), Stream.of(part.pattern().wording())))
                .toList();
    }

    public List<Signature> all() {
        return stacks.stream().flatMap(stack -> stack.signatures().stream()).toList();
    }

    /** The same signatures, quicker to find in a log that goes on like this sample. */
    public Signatures tunedTo(byte[] sample) {
        return new Signatures(this, filter.tunedTo(sample));
    }

    /** Gives the names of the metrics, to which a site adds in the same files. */
    public MetricNames metrics() {
        return metrics;
    }

    public AnchorFilter filter() {
        return filter;
    }

    /** The lines of signatures whose anchors stand in the text, in the order in which they are to be tried. */
    public List<SignatureLine> candidates(String text) {
        BitSet found = filter.ownersIn(text);
        List<SignatureLine> candidates = new ArrayList<>(found.cardinality());
        int catchAlls = 0;
        for (int i = found.nextSetBit(0); i >= 0 && i < places.size(); i = found.nextSetBit(i + 1)) {
            Place place = places.get(i);
            SignatureLine candidate = place.stack.candidates().get(place.index);
            candidates.add(candidates.size() - (candidate.isCatchAll() ? 0 : catchAlls), candidate);
            catchAlls += candidate.isCatchAll() ? 1 : 0;
        }
        return candidates;
    }

    private void refuseTwins() {
        Map<String, Signature> byId = new HashMap<>();
        for (Signature signature : all()) {
            Signature twin = byId.put(signature.id(), signature);
            if (twin != null) {
                throw new SignatureException(
                        twin.origin() + ": the id \"" + signature.id() + "\" is also used at " + signature.origin());
            }
        }
    }
}
