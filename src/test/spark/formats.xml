<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars that scripts/with-spark adds to the test server: Iceberg with a catalog in SQLite, and Delta. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.varve</groupId>
  <artifactId>spark-formats</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.apache.iceberg</groupId>
      <artifactId>iceberg-spark-runtime-4.1_2.13</artifactId>
      <version>1.12.0</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.50.3.0</version>
    </dependency>
    <dependency>
      <groupId>io.delta</groupId>
      <artifactId>delta-spark_4.1_2.13</artifactId>
      <version>4.4.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <!-- Spark brings its own versions of everything else. -->
          <includeGroupIds>org.apache.iceberg,org.xerial,io.delta,io.unitycatalog</includeGroupIds>
          <excludeGroupIds>org.xerial.snappy</excludeGroupIds>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
