package org.ibtriage.parse.tool.diags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Observation.NodeSeen;
import org.ibtriage.observation.Observation.PortSeen;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.value.Guid;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.PhysicalState;
import org.ibtriage.value.PortState;
import org.ibtriage.value.Speed;
import org.junit.jupiter.api.Test;

class LocalAdapterParserTest {
    private static final String IBSTAT = """
            CA 'mlx4_0'
                CA type: MT4099
                Number of ports: 2
                Firmware version: 2.40.7000
                Node GUID: 0x0a11ce0300000100
                System image GUID: 0x0a11ce0300000103
                Port 1:
                    State: Active
                    Physical state: LinkUp
                    Rate: 40 (FDR10)
                    Base lid: 31
                    LMC: 0
                    SM lid: 2
                    Capability mask: 0x02514868
                    Port GUID: 0x0a11ce0300000101
                    Link layer: InfiniBand
                Port 2:
                    State: Down
                    Physical state: Disabled
                    Rate: 10
                    Base lid: 0
                    LMC: 0
                    SM lid: 0
                    Capability mask: 0x00010000
                    Port GUID: 0x0811cefffe000102
                    Link layer: Ethernet
            """;
    private static final String IBSTATUS = """
            Infiniband device 'mlx5_2' port 1 status:
                default gid:  fe80:0000:0000:0000:0a11:ce03:0000:0201
                base lid:     0x1f
                sm lid:       0x2
                state:        4: ACTIVE
                phys state:   5: LinkUp
                rate:         100 Gb/sec (2X HDR)
                link_layer:   InfiniBand
            """;
    private static final String DEVINFO = """
            hca_id: mlx4_1
                transport:       InfiniBand (0)
                fw_ver:          2.36.5000
                node_guid:       0a11:ce03:0000:0300
                vendor_part_id:  4099
                board_id:        MT_1000110019
                    port: 1
                        state:         PORT_INIT (2)
                        active_mtu:    2048 (4)
                        sm_lid:        0
                        port_lid:      65535
                        active_width:  4X (2)
                        active_speed:  10.0 Gbps (8)
                        phys_state:    LINK_UP (5)
                        GID[  0]:      fe80::a11:ce03:0:301
            """;

    @Test
    void ibstatNamesTheAdapterAndItsPort() {
        Parsed parsed = Parsed.of(IBSTAT, "alder01", "ibstat");
        assertThat(parsed.only(NodeSeen.class).details())
                .contains(entry(Detail.DEVICE_ID, "4099"), entry(Detail.FIRMWARE, "2.40.7000"));
        PortSeen seen = parsed.port(31, 1);
        assertThat(seen.port())
                .extracting(Ref::host, Ref::device, Ref::guid, Ref::portGuid)
                .containsExactly("alder01", "mlx4_0", new Guid(0x0a11ce0300000100L), new Guid(0x0a11ce0300000101L));
        assertThat(seen.status().rate()).isEqualTo(new LinkRate(4, Speed.FDR10));
        assertThat(seen.citation().text()).contains("Rate: 40");
    }

    @Test
    void aDownEthernetPortHasNoRateAndNoGuidOfItsOwn() {
        PortSeen seen = Parsed.of(IBSTAT).ports().get(1);
        assertThat(seen.status().gbps()).isNull();
        assertThat(seen.status().physical()).isEqualTo(PhysicalState.DISABLED);
        assertThat(seen.port().portGuid()).isNull();
        assertThat(seen.citation().text()).contains("State: Down");
    }

    @Test
    void ibstatForOnePort() {
        PortSeen seen = Parsed.of("CA: 'mlx5_3'\nPort 2:\nState: Armed\nPhysical state: LinkUp\nRate: 2.5")
                .only(PortSeen.class);
        assertThat(seen.port()).extracting(Ref::device, Ref::port).containsExactly("mlx5_3", 2);
        assertThat(seen.status().gbps()).isEqualTo(2.5);
    }

    @Test
    void theLinesOfOneTroubledPortAreReadWithoutItsName() {
        PortSeen seen = Parsed.of("State: Initializing\nPhysical state: LinkUp").only(PortSeen.class);
        assertThat(seen.status().state()).isEqualTo(PortState.INIT);
        assertThat(Parsed.of("State: Down").ports()).isEmpty();
    }

    @Test
    void portsThatGrepMadeIndistinguishableAreNotGuessed() {
        Parsed parsed = Parsed.of(Parsed.grep(IBSTAT, "State"), "alder01", "ibstat | grep State");
        assertThat(parsed.ports()).isEmpty();
        assertThat(parsed.problems()).singleElement().asString().contains("which port");
        assertThat(Parsed.of(Parsed.grep(IBSTAT, "Port \\d|State"), "alder01", null)
                        .ports())
                .extracting(seen -> seen.port().port(), seen -> seen.status().state())
                .containsExactly(tuple(1, PortState.ACTIVE), tuple(2, PortState.DOWN));
    }

    @Test
    void ibstatusGivesWidthSpeedAndTheGuidInTheGid() {
        PortSeen seen = Parsed.of(IBSTATUS).port(31, 1);
        assertThat(seen.status().rate()).isEqualTo(new LinkRate(2, Speed.HDR));
        assertThat(seen.port().portGuid()).isEqualTo(new Guid(0x0a11ce0300000201L));
    }

    @Test
    void ibvDevinfoTellsFdr10ByItsCode() {
        Parsed parsed = Parsed.of(DEVINFO);
        PortSeen seen = parsed.only(PortSeen.class);
        assertThat(seen.status())
                .extracting(PortStatus::state, PortStatus::rate)
                .containsExactly(PortState.INIT, new LinkRate(4, Speed.FDR10));
        assertThat(seen.port())
                .extracting(Ref::lid, Ref::portGuid)
                .containsExactly(null, new Guid(0x0a11ce0300000301L));
        assertThat(parsed.only(NodeSeen.class).details()).containsEntry(Detail.BOARD_ID, "MT_1000110019");
    }

    @Test
    void toolsAndRunsInOnePasteStayApart() {
        Parsed parsed = Parsed.of(DEVINFO + IBSTATUS + IBSTAT + IBSTAT);
        assertThat(parsed.sections())
                .extracting(Section::format)
                .containsExactly("ibstat", "ibstat", "ibstatus", "ibv_devinfo");
        assertThat(parsed.ports()).hasSize(6);
        assertThat(parsed.ports().get(5).status().linkLayer()).isNull();
    }
}
