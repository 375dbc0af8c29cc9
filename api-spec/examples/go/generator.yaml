generatorName: go
inputSpec: ../../openapi.json
outputDir: raspisnoy
globalProperties: {apiTests: "false", modelTests: "false", apiDocs: "false", modelDocs: "false"}
additionalProperties:
  packageName: raspisnoy
  withGoMod: false
  # Go's constants share one namespace, and `golden` is a value of two enums.
  enumClassPrefix: true
  # A later release may add fields to a reply, and values to an enum.
  disallowAdditionalPropertiesIfNotPresent: false
  enumUnknownDefaultCase: true
  # Tell the members of a union apart by `type`, and not by trying each.
  useOneOfDiscriminatorLookup: true
