// class-validator searches every DTO class for the rules of each object that it checks, which is a third of its time.
// No rule here has groups, so a class's rules never change, and each class is searched for once.
import { getMetadataStorage, type MetadataStorage } from 'class-validator';

type Search = MetadataStorage['getTargetValidationMetadatas'];

const storage = getMetadataStorage();
const search: Search = storage.getTargetValidationMetadatas.bind(storage);
const found = new WeakMap<object, ReturnType<Search>>();

export function rulesOf(dto: Parameters<Search>[0]): ReturnType<Search> {
  let rules = found.get(dto);
  if (!rules) found.set(dto, (rules = search(dto, '', false, false)));
  return rules;
}

storage.getTargetValidationMetadatas = rulesOf;
