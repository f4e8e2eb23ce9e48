<?xml version="1.0" encoding="UTF-8"?>
<!-- Run `mvn test`. Outside a checkout of Myriad, add -Dmyriad.jar=/where/it/is/myriad.jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>proved-classes</artifactId>
  <version>1</version>

  <properties>
    <myriad.jar>${project.basedir}/../../releng/myriad.commandline/target/myriad.jar</myriad.jar>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>myriad</groupId>
      <artifactId>myriad</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${myriad.jar}</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>
</project>
