package org.ibtriage.rules.link;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.model.fabric.Fact;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.fabric.Product;
import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.Speed;
import org.ibtriage.wording.Phrases;
import org.jspecify.annotations.Nullable;

/** What each link of a fabric should run at, and why. */
public final class ExpectedRates {
    static final int FULL_WIDTH = 4;
    private static final int ENOUGH_TO_COMPARE = 4;
    /** ibstat's rates that only a single lane gives. */
    private static final Set<Double> ONE_LANE = Set.of(2.5, 14.0, 25.0);

    private final SiteConfig config;
    private final Map<List<Object>, Map<LinkRate, Long>> likeLinks = new HashMap<>();
    private final @Nullable Port sharedHint;
    private final List<Port> links;
    private @Nullable OlderHosts olderHosts;

    ExpectedRates(List<Port> links, boolean wholeFabric, SiteConfig config) {
        this.config = config;
        this.links = links;
        links.forEach(link -> likeLinks
                .computeIfAbsent(likeness(link), key -> new HashMap<>())
                .merge(rate(link), 1L, Long::sum));
        List<Port> hinted =
                links.stream().filter(ExpectedRates::isBelowSupported).toList();
        // In filtered output every line may be a slow link, but none of those is wider than four lanes.
        boolean representative = wholeFabric
                || links.stream()
                        .anyMatch(link -> Objects.requireNonNullElse(
                                        link.status().possible().lanes(), 0)
                                > FULL_WIDTH);
        sharedHint = representative && links.size() >= ENOUGH_TO_COMPARE && hinted.size() >= 0.9 * links.size()
                ? hinted.get(0)
                : null;
    }

    Optional<Port> sharedHint() {
        return Optional.ofNullable(sharedHint);
    }

    /** Why the link is too slow, to follow its rate in a sentence; empty if it is not. */
    Optional<String> shortfall(Port link) {
        Optional<LinkRate> configured = config.expectedRates().isEmpty()
                ? Optional.empty()
                : link.ends().stream()
                        .flatMap(end -> end.owner().name().stream())
                        .map(name -> config.expectedRates().get(name.toLowerCase(Locale.ROOT)))
                        .filter(Objects::nonNull)
                        .findFirst();
        if (configured.isPresent()) {
            return configured.filter(rate -> isBelow(link, rate)).map(rate -> "where the config expects " + rate);
        }
        Optional<String> before = link.formerRate().map(former -> "and ran at " + former.value() + " before");
        if (before.isPresent() || isSplit(link) || isOnePlane(link)) {
            return before;
        }
        boolean couldDoBetter = sharedHint == null && isBelowSupported(link);
        return belowLikeLinks(link)
                .or(() -> couldDoBetter
                        ? Optional.of(
                                "though both ends support " + supported(link).or(rate(link)))
                        : Optional.empty())
                .or(() -> belowItsBuild(link))
                .filter(why -> couldDoBetter || !isOfOlderHost(link));
    }

    /** Most fabrics have no slow link, and are spared the grouping of their hosts. */
    private boolean isOfOlderHost(Port link) {
        olderHosts = olderHosts == null ? new OlderHosts(links) : olderHosts;
        return Objects.equals(rate(link).lanes(), FULL_WIDTH) && olderHosts.include(link);
    }

    private Optional<String> belowLikeLinks(Port link) {
        Map<LinkRate, Long> like = likeLinks.getOrDefault(likeness(link), Map.of());
        if (like.size() < 2) {
            return Optional.empty();
        }
        Map.Entry<LinkRate, Long> usual = Collections.max(
                like.entrySet(),
                Map.Entry.<LinkRate, Long>comparingByValue()
                        .thenComparing(entry -> entry.getKey().gbps().orElse(0)));
        boolean modelsKnown =
                link.bothEnds(end -> end.owner().detail(Detail.DEVICE_ID).isPresent());
        // One adapter model is sold at several rates, so hosts must be outnumbered further than like switches.
        int outnumbered = modelsKnown && link.owner().isSwitch() ? 1 : 3;
        boolean rare = usual.getValue() >= ENOUGH_TO_COMPARE - 1
                && like.getOrDefault(rate(link), 0L) * outnumbered <= usual.getValue();
        // Without models, an older device shows by having no more to offer, or by all its links being alike.
        boolean mayBeOlder = !modelsKnown
                && Objects.equals(rate(link).lanes(), usual.getKey().lanes())
                && ((supported(link).speed() != null && !isBelowSupported(link)) || allAlikeOnSwitch(link));
        return rare && !mayBeOlder && isBelow(link, usual.getKey())
                ? Optional.of("while " + Phrases.number(usual.getValue()) + " like links run at " + usual.getKey())
                : Optional.empty();
    }

    /** A slower partner is common, so the model alone accuses only a link that fell to one lane or to the base speed. */
    private static Optional<String> belowItsBuild(Port link) {
        double gbps = gbps(link).orElse(0);
        if (Objects.equals(rate(link).lanes(), 1) || (rate(link).lanes() == null && ONE_LANE.contains(gbps))) {
            return Optional.of("on a single lane");
        }
        boolean baseSpeed = rate(link).speed() == Speed.SDR
                || (rate(link).speed() == null && gbps <= FULL_WIDTH * Speed.SDR.laneGbps());
        return (baseSpeed ? fastest(link) : Optional.<Speed>empty())
                .filter(speed -> speed.compareTo(Speed.QDR) >= 0)
                .map(speed -> "on hardware built for " + Phrases.decimal(FULL_WIDTH * speed.laneGbps()) + " Gb/s");
    }

    /** Split cables to hosts come in pairs or by design, so a lone 2X link among full ones has lost two lanes. */
    private boolean isSplit(Port link) {
        if (!isHalf(rate(link))) {
            return false;
        }
        Map<LinkRate, Long> like = likeLinks.getOrDefault(likeness(link), Map.of());
        long alike = like.getOrDefault(rate(link), 0L);
        if (link.owner().isSwitch() && link.cable().isPresent()) {
            return 2 * alike
                    >= like.values().stream().mapToLong(Long::longValue).sum();
        }
        return alike >= ENOUGH_TO_COMPARE
                || link.ends().stream()
                        .map(Port::owner)
                        .filter(Node::isSwitch)
                        .findFirst()
                        .map(node -> node.ports().stream()
                                        .filter(port -> isHalf(port.status().rate()))
                                        .count()
                                > 1)
                        .orElse(true);
    }

    /** Each lane of an XDR cable is a link of its own. */
    private static boolean isOnePlane(Port link) {
        return rate(link).equals(new LinkRate(1, Speed.XDR));
    }

    private static boolean isHalf(LinkRate rate) {
        return Objects.equals(rate.lanes(), 2)
                && rate.speed() != null
                && rate.speed().compareTo(Speed.HDR) >= 0;
    }

    private static boolean allAlikeOnSwitch(Port link) {
        return link.ends().stream().map(Port::owner).filter(Node::isSwitch).anyMatch(node -> {
            List<Port> like = node.ports().stream()
                    .filter(port -> port.peer()
                            .filter(far ->
                                    far.owner().isSwitch() == link.owner().isSwitch())
                            .isPresent())
                    .toList();
            return like.size() > 1 && like.stream().allMatch(port -> rate(port).equals(rate(link)));
        });
    }

    /** The models only ever lower what the tools say, and are costly to look up. */
    private static boolean isBelowSupported(Port link) {
        return isBelow(link, stated(link)) && isBelow(link, supported(link));
    }

    /** The best that tools say both ends can do. */
    private static LinkRate stated(Port link) {
        PortStatus far = link.cable().orElse(link).status();
        LinkRate best = link.status().possible().or(far.possible());
        if (link.ends().size() == 2) {
            best = best.or(slower(link.status().supported(), far.supported(), false));
        }
        return best.lanes() != null && best.lanes() > FULL_WIDTH ? new LinkRate(null, best.speed()) : best;
    }

    /** That, within what the models and the cable can. */
    private static LinkRate supported(Port link) {
        LinkRate best = stated(link);
        return slower(
                best,
                new LinkRate(null, best.speed() == null ? null : fastest(link).orElse(null)),
                true);
    }

    private static Optional<Speed> fastest(Port link) {
        return link.ends().stream()
                .flatMap(end -> Stream.concat(
                        end.owner().product().map(Product::fastest).stream(),
                        end.module().map(Observation.CableSeen::fastest).stream()))
                .min(Comparator.naturalOrder());
    }

    /** The lower width and speed of two; a value that only one of them has counts if {@code eitherWillDo}. */
    private static LinkRate slower(LinkRate one, LinkRate other, boolean eitherWillDo) {
        LinkRate both = new LinkRate(
                one.lanes() == null || other.lanes() == null
                        ? null
                        : Integer.valueOf(Math.min(one.lanes(), other.lanes())),
                one.speed() == null || other.speed() == null
                        ? null
                        : Collections.min(List.of(one.speed(), other.speed())));
        return eitherWillDo ? both.or(one).or(other) : both;
    }

    private static boolean isBelow(Port link, LinkRate wanted) {
        OptionalDouble wantedGbps = wanted.or(rate(link)).gbps();
        return wantedGbps.isPresent() && gbps(link).orElse(Double.MAX_VALUE) < wantedGbps.getAsDouble();
    }

    /** The models at both ends and, on a host with several adapters, which of them it is. */
    private static List<Object> likeness(Port link) {
        boolean oneOfSeveral =
                link.host().filter(host -> host.adapters().size() > 1).isPresent();
        String own = model(link.owner());
        String far =
                link.ends().size() == 1 ? "" : model(link.cable().orElseThrow().owner());
        String device =
                oneOfSeveral && link.cable().isPresent() ? link.owner().device().orElse("") : "";
        return own.compareTo(far) < 0 ? List.of(own, far, device) : List.of(far, own, device);
    }

    private static String model(Node node) {
        return node.isSwitch() + node.detail(Detail.DEVICE_ID).map(Fact::value).orElse("");
    }

    static LinkRate rate(Port link) {
        LinkRate own = link.status().rate();
        LinkRate far = link.cable().orElse(link).status().rate();
        return own.equals(far) ? own : slower(own, far, true);
    }

    public static OptionalDouble gbps(Port link) {
        Double stated = link.status().gbps();
        return rate(link).gbps().isPresent() || stated == null ? rate(link).gbps() : OptionalDouble.of(stated);
    }

    /** "4X EDR (100 Gb/s)", or as much of it as is known. */
    static String describe(Port link) {
        String gbps = Phrases.decimal(gbps(link).orElse(0)) + " Gb/s";
        return rate(link).gbps().isPresent() ? rate(link) + " (" + gbps + ")" : gbps;
    }
}
