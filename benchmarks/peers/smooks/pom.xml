<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.datamapper</groupId>
  <artifactId>camel-datamapper-benchmarks-smooks</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>The class path of Smooks, whose Scala and XML parsers would displace those of the other peers</description>

  <dependencies>
    <dependency>
      <groupId>org.smooks.cartridges.edi</groupId>
      <artifactId>smooks-edi-cartridge</artifactId>
      <version>2.1.0</version>
    </dependency>
  </dependencies>
</project>
