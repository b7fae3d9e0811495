# A site config for the simulated GPU cluster. Its racks go into the work orders.
#
#     ./ibtriage analyze bundles/gpu-cluster.tar.gz --config examples/gpu-site.yaml
version: 1

racks:
  gpu[01-02]: G01
  gpu[03-04]: G02
  leaf[01-04],admin01: N01
  spine[01-02]: N02
