<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>myriad</groupId>
    <artifactId>myriad.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>myriad.ui</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>manual</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="manual" location="${project.build.directory}/help/manual"/>
                <delete dir="${manual}"/>
                <copy todir="${manual}">
                  <fileset dir="${myriad.root}" includes="*.md,docs/**,examples/**" excludes="**/.*/**"/>
                </copy>
                <java sourcefile="${myriad.root}/releng/manual/Manual.java" fork="true" failonerror="true"
                    classpathref="maven.plugin.classpath">
                  <arg file="${manual}"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>org.commonmark</groupId>
            <artifactId>commonmark-ext-gfm-tables</artifactId>
            <version>0.24.0</version>
          </dependency>
          <dependency>
            <groupId>org.commonmark</groupId>
            <artifactId>commonmark-ext-heading-anchor</artifactId>
            <version>0.24.0</version>
          </dependency>
        </dependencies>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-packaging-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <additionalFileSets>
            <fileSet>
              <directory>${myriad.root}</directory>
              <includes>
                <include>examples/**</include>
              </includes>
              <excludes>
                <exclude>**/.*/**</exclude>
              </excludes>
            </fileSet>
            <fileSet>
              <directory>${project.build.directory}/help</directory>
            </fileSet>
          </additionalFileSets>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
