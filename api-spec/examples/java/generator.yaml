generatorName: java
inputSpec: ../../openapi.json
outputDir: client
library: native
invokerPackage: raspisnoy
apiPackage: raspisnoy.api
modelPackage: raspisnoy.model
globalProperties: {apiTests: "false", modelTests: "false", apiDocs: "false", modelDocs: "false"}
# Every Java object has a wait() already.
parameterNameMappings: {wait: waitSeconds}
additionalProperties:
  # If true, the number in a field that takes a number or a word is read as an unknown word.
  enumUnknownDefaultCase: false
  # Tell the members of a union apart by `type`, and not by trying each.
  useOneOfDiscriminatorLookup: true
  # Needs no library but Jackson. Set it to true to send a null, such as `max_passes_in_a_row: null`.
  openApiNullable: false
  # Arguments by name, so that a parameter that a later release adds breaks no call.
  useSingleRequestParameter: true
