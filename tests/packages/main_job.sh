# The command's main jobs, as someone who has only installed it would do them in an empty folder.
set -eu

nonet generate -n 4 --seed 1 --level hard -o puzzles.txt
[ "$(nonet solve puzzles.txt | grep -Ec '^[1-9]{81}$')" = 4 ]
[ "$(nonet grade puzzles.txt | grep -c '^hard ')" = 4 ]
[ "$(nonet explain --json puzzles.txt | nonet verify | grep -c '^proved')" = 4 ]
nonet book -o book.pdf puzzles.txt
grep -q DejaVu book.pdf
app=$(nonet play --print)
grep -qi '<!doctype html' "${app#file://}"
echo "The main jobs are done."
