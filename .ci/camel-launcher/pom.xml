<?xml version="1.0" encoding="UTF-8"?>
<!-- The Camel CLI's class path, without JBang. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.example</groupId>
  <artifactId>camel-launcher</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.apache.camel</groupId>
      <artifactId>camel-jbang-core</artifactId>
      <version>4.17.0</version>
    </dependency>
  </dependencies>
</project>
