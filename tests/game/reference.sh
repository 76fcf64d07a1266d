#!/usr/bin/env bash
# What foe says of itself is whole and true: the reference page, `foe check` and the JSON Schema.
# Usage: reference.sh FOE
source "$(dirname "$0")/../support/checks.sh"
foe=$1
cd "$(dirname "$0")/../.."

is_listed() { grep -qiF "\`$1\`" docs/reference.md; }
run 0 "$foe" list --json
for name in $(jq -r '.states, .controllers, .inputs | keys[]' "$scratch/out") \
    $(sed -nE 's/^#define FOE_EVENT_([A-Z_]+) \(&.*/\1/p' {core,brains}/include/foe/*.h) \
    $(sed -nE '/struct foe_facts/,/^}/ s/^    [a-z0-9_]+ ([a-z_]+);.*/\1/p' core/include/foe/facts.h); do
    is_listed "$name" || check "docs/reference.md lists $name" false
done
echo "ok: docs/reference.md lists every state, controller, input, event and fact"

for file in brains/*.yaml; do
    name=$(basename "$file" .yaml)
    fight=(sim sandbox --spawn "$name=2" --seconds 15 --json)
    run 0 "$foe" check "$file"
    tail -n +2 "$scratch/out" >"$scratch/$name.yaml"
    check "what check prints of $name fights as $name does" diff <("$foe" "${fight[@]}") \
        <("$foe" "${fight[@]}" --enemies "$scratch/$name.yaml")
done

run 0 "$foe" list --schema
cp "$scratch/out" "$scratch/schema.json"
validate() {
    /usr/bin/python3 -c 'import json, jsonschema, sys, yaml
schema = json.load(open(sys.argv[1]))
for path in sys.argv[2:]: jsonschema.validate(yaml.safe_load(open(path)), schema)' "$scratch/schema.json" "$@"
}
run 0 validate brains/*.yaml "$scratch"/*.yaml
echo "ok: the schema accepts every stock archetype"
for mistake in 'helth: 5' 'health: -1' 'brain: grnut' 'brain: ranged, think_interval: 1' 'states: {chasse: {}}' \
    'states: {chase: {controller: melee}}' 'attacks: {a: {controller: slam, burst: 2}}'; do
    echo "{name: ox, $mistake}" >"$scratch/wrong"
    run 1 validate "$scratch/wrong"
    check "the schema refuses $mistake" said ValidationError
done
