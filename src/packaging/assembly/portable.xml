<?xml version="1.0" encoding="UTF-8"?>
<!-- For Linux without Java. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>linux-${runtime.arch}</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>folder.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${packaging.dir}/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
      <fileMode>0755</fileMode>
      <directoryMode>0755</directoryMode>
      <includes>
        <include>bin/*</include>
        <include>lib/jspawnhelper</include>
        <include>lib/jexec</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${packaging.dir}/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
      <excludes>
        <exclude>bin/*</exclude>
        <exclude>lib/jspawnhelper</exclude>
        <exclude>lib/jexec</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
